package org.ibscope.analysis.qos.traffic;

import java.util.List;
import org.ibscope.analysis.connection.Direction;
import org.ibscope.analysis.connection.Marking;
import org.ibscope.analysis.core.Host;
import org.ibscope.dissect.model.Envelope;

/** What one end of a {@link Cohort} sent. */
public final class Side {
    private final Host from;
    private final Host to;
    private final List<Flow> flows;
    private final List<Flow> cnps;
    private final boolean hasPayload;
    private long losses;

    Side(Sent sent, Envelope.Carrier carrier) {
        Direction first = sent.direction();
        from = first.source();
        to = first.destination();
        flows = flowsOf(first, carrier, sent.markings());
        cnps = flowsOf(first, carrier, sent.cnps());
        hasPayload = first.payloadBytes() > 0;
        losses = first.requests().losses();
    }

    private static List<Flow> flowsOf(Direction direction, Envelope.Carrier carrier, List<Marking> markings) {
        Flow[] flows = new Flow[markings.size()];
        for (int i = 0; i < flows.length; i++) {
            flows[i] = new Flow(direction, carrier, markings.get(i));
        }
        return List.of(flows);
    }

    /** Takes a direction that has the same markings as the first, in the same order. */
    void add(Sent sent) {
        add(flows, sent.markings());
        add(cnps, sent.cnps());
        losses += sent.direction().requests().losses();
    }

    private static void add(List<Flow> flows, List<Marking> markings) {
        for (int i = 0; i < markings.size(); i++) {
            flows.get(i).add(markings.get(i));
        }
    }

    public Host from() {
        return from;
    }

    public Host to() {
        return to;
    }

    /** Everything but CNPs, in order of appearance. */
    public List<Flow> flows() {
        return flows;
    }

    public List<Flow> cnps() {
        return cnps;
    }

    public long losses() {
        return losses;
    }

    public long packets() {
        long packets = 0;
        for (Flow flow : flows) {
            packets += flow.packets();
        }
        return packets;
    }

    /** The packets with one of {@link Marking}'s ECN codepoints. */
    public long ecn(int codepoint) {
        long packets = 0;
        for (Flow flow : flows) {
            packets += flow.ecn(codepoint);
        }
        return packets;
    }

    /** It sent RoCE v2 data, and none that a switch could mark. Adapters may leave ECN off in mere ACKs. */
    public boolean lacksEcn() {
        return hasPayload && !flows.isEmpty() && flows.getFirst().hasDscp() && ecn(Marking.NOT_ECT) == packets();
    }

    boolean isAllCongested() {
        return !flows.isEmpty() && ecn(Marking.CE) == packets();
    }
}
