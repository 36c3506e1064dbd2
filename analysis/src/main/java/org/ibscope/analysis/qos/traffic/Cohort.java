package org.ibscope.analysis.qos.traffic;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.policy.ServiceClass;
import org.ibscope.dissect.model.Address;
import org.ibscope.dissect.model.Envelope;
import org.jspecify.annotations.Nullable;

/** The connections between two hosts that asked for the same path and were marked alike, so are judged as one. */
public final class Cohort {
    /** A few packets may all have met congestion. */
    private static final int TELLING_PACKETS = 8;

    private final Side forward;
    private final Side reverse;
    private final List<PathRequest> paths;
    private final List<Flow> flows;
    private final boolean isDatagram;
    private final int port;
    private long connections = 1;

    Cohort(Side forward, Side reverse, List<PathRequest> paths, boolean isDatagram) {
        this.forward = forward;
        this.reverse = reverse;
        this.paths = paths;
        this.isDatagram = isDatagram;
        List<Flow> both = new ArrayList<>(forward.flows());
        both.addAll(reverse.flows());
        flows = List.copyOf(both);
        port = paths.isEmpty() ? Envelope.ABSENT : paths.getFirst().port();
    }

    void countConnection() {
        connections++;
    }

    /** From the end that connected. */
    public Side forward() {
        return forward;
    }

    public Side reverse() {
        return reverse;
    }

    public List<Side> sides() {
        return List.of(forward, reverse);
    }

    public Side opposite(Side side) {
        return side.equals(forward) ? reverse : forward;
    }

    /** Both directions', without CNPs. */
    public List<Flow> flows() {
        return flows;
    }

    /** The REQ's primary path, then any alternate ones. Empty if the REQ was not captured. */
    public List<PathRequest> paths() {
        return paths;
    }

    public @Nullable PathRequest primaryPath() {
        return paths.isEmpty() ? null : paths.getFirst();
    }

    /** The service port, or {@link Envelope#ABSENT}. */
    public int port() {
        return port;
    }

    /** Each datagram has a path of its own, so they need not be marked alike. */
    public boolean isDatagram() {
        return isDatagram;
    }

    public long connections() {
        return connections;
    }

    /** The TOS that was asked for or, without CM, that a flow bore. */
    public int tos(Flow flow) {
        return paths.isEmpty() ? flow.tos() : paths.getFirst().tos();
    }

    /**
     * Whether a side's CE marks come from its own TOS, which puts one on every packet. Unless CM shows the TOS, every
     * packet back must have one too, or the DSCP must be 0, where a TOS of 3 lands.
     */
    public boolean marksItself(Side side) {
        if (!side.isAllCongested()) {
            return false;
        }
        PathRequest path = primaryPath();
        int dscp = side.flows().getFirst().dscp();
        if (path != null && (path.asksForCe() || path.dscp() == dscp)) {
            return path.asksForCe();
        }
        boolean isTelling = side.packets() + opposite(side).packets() >= TELLING_PACKETS;
        return isTelling && (opposite(side).isAllCongested() || dscp == 0);
    }

    /** Its class in a policy. If its port is not known, it is in any class by port whose marking it has. */
    public @Nullable ServiceClass serviceClass(Policy policy) {
        Address one = forward.from().address();
        Address other = forward.to().address();
        ServiceClass certain = policy.classOf(port, one, other);
        if (port == Envelope.ABSENT && (certain == null || !fits(certain))) {
            for (ServiceClass possible : policy.classes()) {
                if (!possible.ports().isEmpty()
                        && possible.spans(one, other)
                        && possible.statesMarking()
                        && fits(possible)) {
                    return possible;
                }
            }
        }
        return certain;
    }

    private boolean fits(ServiceClass expected) {
        return flows().stream().allMatch(flow -> departures(flow, expected).isEmpty());
    }

    /** How a flow differs from a class, as {@code DSCP 0, not 26}. */
    public List<String> departures(Flow flow, ServiceClass expected) {
        PathRequest path = primaryPath();
        List<String> departures = new ArrayList<>();
        if (path != null && path.showsTos()) {
            compare("TOS", path.tos(), expected.tos(), departures);
        } else if (flow.hasDscp() && expected.dscp().isEmpty()) {
            // Without CM the TOS shows only in the DSCP, since adapters and switches set the ECN bits.
            compare("DSCP", flow.dscp(), Groups.sorted(expected.tos(), tos -> tos >> 2), departures);
        }
        if (flow.hasDscp()) {
            compare("DSCP", flow.dscp(), expected.dscp(), departures);
        }
        if (!flow.isNative()) {
            compare("PCP", flow.pcp(), expected.pcp(), departures);
        }
        if (sl(flow) != Envelope.ABSENT) {
            compare("SL", sl(flow), expected.sl(), departures);
        }
        return departures;
    }

    /** The LRH's or, on RoCE, the one that was asked for; else {@link Envelope#ABSENT}. */
    public int sl(Flow flow) {
        return flow.isNative() || paths.isEmpty() ? flow.sl() : paths.getFirst().sl();
    }

    private static void compare(String name, int actual, Set<Integer> allowed, List<String> departures) {
        if (!allowed.isEmpty() && !allowed.contains(actual)) {
            departures.add(
                    (actual == ServiceClass.UNTAGGED ? "no VLAN tag, not " + name : name + " " + actual + ", not") + " "
                            + String.join(" or ", ServiceClass.ranges(allowed)));
        }
    }
}
