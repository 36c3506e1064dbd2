package org.ibscope.analysis.qos.traffic;

import java.util.Collection;
import org.ibscope.analysis.connection.Direction;
import org.ibscope.analysis.connection.Marking;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.dissect.model.Envelope;
import org.jspecify.annotations.Nullable;

/** The packets from one host to another that bore one marking. What they do not carry is {@link Envelope#ABSENT}. */
public final class Flow {
    private final Host from;
    private final Host to;
    private final Envelope.Carrier carrier;
    private Marking sum;

    /** Null for one connection, which is the rule in a large cluster. */
    private @Nullable Occurrences ofOthers;

    Flow(Direction direction, Envelope.Carrier carrier, Marking first) {
        from = direction.source();
        to = direction.destination();
        this.carrier = carrier;
        sum = first;
    }

    /** Takes the packets of a further connection. */
    void add(Marking marking) {
        ofOthers = ofOthers == null ? new Occurrences() : ofOthers;
        ofOthers.add(marking.firstFrame(), marking.packets());
        sum = sum.plus(marking);
    }

    /** Adds its packets, with the first frame of each connection. */
    public void countIn(Occurrences frames) {
        frames.add(firstFrame(), packets() - (ofOthers == null ? 0 : ofOthers.count()));
        if (ofOthers != null) {
            frames.addAll(ofOthers);
        }
    }

    /** All their packets, with the first frame of each connection. */
    public static Occurrences frames(Collection<Flow> flows) {
        Occurrences all = new Occurrences();
        for (Flow flow : flows) {
            flow.countIn(all);
        }
        return all;
    }

    public Host from() {
        return from;
    }

    public Host to() {
        return to;
    }

    public Envelope.Carrier carrier() {
        return carrier;
    }

    public boolean isNative() {
        return carrier == Envelope.Carrier.INFINIBAND;
    }

    public boolean hasDscp() {
        return carrier == Envelope.Carrier.ROCE_V2;
    }

    public boolean isTagged() {
        return pcp() != Envelope.ABSENT;
    }

    /** RoCE that nothing sets apart from other traffic. */
    public boolean isUnmarked() {
        return !isNative() && dscp() <= 0 && pcp() <= 0;
    }

    public int dscp() {
        return hasDscp() ? sum.dscp() : Envelope.ABSENT;
    }

    /** The TOS byte as it was sent, as far as switches' CE marks leave it to be seen. */
    public int tos() {
        int codepoint = ecn(Marking.ECT_0) > 0
                ? Marking.ECT_0
                : ecn(Marking.ECT_1) > 0 ? Marking.ECT_1 : ecn(Marking.NOT_ECT) > 0 ? Marking.NOT_ECT : Marking.CE;
        return hasDscp() ? (dscp() << 2) | codepoint : Envelope.ABSENT;
    }

    public int pcp() {
        return sum.pcp();
    }

    public int sl() {
        return sum.sl();
    }

    public long firstFrame() {
        return sum.firstFrame();
    }

    public long packets() {
        return sum.packets();
    }

    public long bytes() {
        return sum.bytes();
    }

    /** The packets with one of {@link Marking}'s ECN codepoints. */
    public long ecn(int codepoint) {
        if (!hasDscp()) {
            // A GRH's traffic class has no ECN bits.
            return codepoint == Marking.NOT_ECT ? packets() : 0;
        }
        return sum.ecn(codepoint);
    }

    /** {@code DSCP 26 with PCP 3}, {@code SL 2}. */
    public String marking() {
        if (isNative()) {
            return "SL " + sl();
        }
        String tag = isTagged() ? "PCP " + pcp() : "no VLAN tag";
        return hasDscp() ? "DSCP " + dscp() + " with " + tag : tag;
    }
}
