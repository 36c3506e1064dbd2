package org.ibscope.analysis.transport;

import java.util.function.Consumer;
import org.ibscope.analysis.connection.Connections;
import org.ibscope.analysis.connection.Direction;
import org.ibscope.analysis.connection.Incident;
import org.ibscope.analysis.connection.Nak;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Words;
import org.ibscope.dissect.model.Anomaly;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Severity;

final class Reordered extends ConnectionRule<Incident> {
    private static final String ID = "transport.reordered";
    private static final Anomaly NAK =
            Anomaly.of(ID, Severity.WARNING, "PSN {0} is asked for again because packets arrived out of order");

    Reordered() {
        super(ID, Severity.WARNING, Scope.FRAME, "Packets overtook each other", """
                A packet first appears after its successor, before any NAK. A responder that needs order treats that \
                as loss. If no NAK follows, it places data out of order, as adaptive routing requires, or only the \
                sniffer mixed them up, and this is a note.""");
    }

    @Override
    public void nak(Nak nak, Packet packet) {
        if (nak.cause() == Nak.Cause.REORDERING) {
            packet.flag(NAK, nak.psn());
        }
    }

    @Override
    public void incident(Incident incident) {
        if (incident.isReordering()) {
            tallies.add(incident.requester(), incident.frame(), 1, incident.nanosRecovering(), incident)
                    .addResends(incident.place(), 1, incident.resentPackets());
        }
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        super.conclude(analysis, report);
        Tallies<Direction> harmless = new Tallies<>();
        for (Direction direction : Connections.of(analysis).disturbed()) {
            Occurrences late = direction.requests().reordered();
            if (!late.isEmpty()) {
                harmless.add(direction, late.frames().getFirst(), 0, 0, direction)
                        .occurrences
                        .addAll(late);
            }
        }
        harmless.report(
                report,
                tally -> finding(
                                tally.occurrences,
                                Words.count(tally.count(), "packet") + " on " + tally.who()
                                        + " came after a successor, and no NAK followed."
                                        + " That is adaptive routing, or a sniffer that reads several queues.")
                        .severity(Severity.NOTE));
    }

    @Override
    Finding.Builder judge(Tally<Incident> tally) {
        Incident worst = tally.example();
        return finding(
                        tally.occurrences,
                        "Packets on " + tally.who() + " overtook each other " + Words.times(tally.count())
                                + ", which cost " + Words.count(tally.resent(), "needless resend") + " and "
                                + tally.timeLost() + ". Nothing was lost.")
                .evidence(packetOf(worst) + " came after its successor, and drew "
                        + Words.count(worst.sequenceNaks(), "sequence NAK") + ", beginning in frame " + worst.frame()
                        + ".")
                .evidence("In hw_counters it looks like loss: packet_seq_err and out_of_sequence rise.")
                .fix("Keep each flow on one path between " + tally.requester()
                        + " and the capture point: no per-packet load balancing, and no round-robin bond."
                        + " Adaptive routing needs out-of-order placement on both adapters.");
    }
}
