package org.ibscope.analysis.peers;

import java.util.ArrayList;
import java.util.List;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.policy.ServiceClass;
import org.ibscope.analysis.qos.traffic.Cohort;
import org.ibscope.analysis.qos.traffic.Cohorts;
import org.ibscope.analysis.qos.traffic.Flow;
import org.ibscope.analysis.qos.traffic.PathRequest;
import org.ibscope.analysis.qos.traffic.Side;
import org.ibscope.dissect.model.Address;
import org.ibscope.dissect.model.Envelope;

/**
 * How a host marked some connections of one service.
 *
 * @param capture the name of the capture that shows it
 * @param answered the value with which the other end sent, or {@link Envelope#ABSENT}
 * @param isChosen it asked for this value in a CM request, which the other end only follows
 * @param isStated a class of the policy asks for it
 */
public record Habit(
        String capture,
        Subject subject,
        Address host,
        int value,
        int answered,
        boolean isChosen,
        boolean isStated,
        long packets,
        List<Long> frames) {
    /**
     * What is compared among hosts.
     *
     * @param port the service's, or {@link Envelope#ABSENT} for all connections whose request was not captured
     */
    public record Subject(int port, Field field) {}

    /** A marking that hosts set. */
    public enum Field {
        DSCP,
        PCP;

        int of(Side side) {
            if (side.flows().isEmpty()) {
                return Envelope.ABSENT;
            }
            return this == DSCP
                    ? side.flows().getFirst().dscp()
                    : side.flows().getFirst().pcp();
        }
    }

    /** Those of a capture that has ended. */
    public static List<Habit> in(Analysis analysis, String capture) {
        List<Habit> habits = new ArrayList<>();
        for (Cohort cohort : Cohorts.of(analysis).all()) {
            PathRequest path = cohort.primaryPath();
            // Each datagram and each RDS socket has a TOS of its own, and a rewritten one is not the host's.
            if (cohort.isDatagram() || (path != null && (path.isRds() || path.isRemarked()))) {
                continue;
            }
            ServiceClass stated = cohort.serviceClass(Policy.of(analysis));
            for (Side side : cohort.sides()) {
                Occurrences frames = Flow.frames(side.flows());
                for (Field field : Field.values()) {
                    if (field.of(side) != Envelope.ABSENT) {
                        habits.add(new Habit(
                                capture,
                                new Subject(cohort.port(), field),
                                side.from().address(),
                                field.of(side),
                                field.of(cohort.opposite(side)),
                                cohort.port() != Envelope.ABSENT && side.equals(cohort.forward()),
                                stated != null
                                        && stated.statesMarking()
                                        && cohort.departures(side.flows().getFirst(), stated)
                                                .isEmpty(),
                                frames.count(),
                                frames.frames()));
                    }
                }
            }
        }
        return habits;
    }
}
