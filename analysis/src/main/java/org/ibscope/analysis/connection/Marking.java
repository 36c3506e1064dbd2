package org.ibscope.analysis.connection;

import org.ibscope.dissect.model.Envelope;

/** One combination of DSCP, PCP and SL as switches see it, with the packets of one direction that bore it. */
public final class Marking {
    public static final int NOT_ECT = 0;
    public static final int ECT_1 = 1;
    public static final int ECT_0 = 2;
    public static final int CE = 3;

    private static final int CNP = 1 << 24;

    private final MarkingCounter counter;

    Marking(MarkingCounter counter) {
        this.counter = counter;
    }

    static int keyOf(Envelope envelope, boolean isCnp) {
        return ((envelope.wireTrafficClass() >> 2) & 0xFF)
                | ((envelope.wirePcp() & 0xFF) << 8)
                | ((envelope.sl & 0xFF) << 16)
                | (isCnp ? CNP : 0);
    }

    static boolean isOfCnps(int key) {
        return (key & CNP) != 0;
    }

    /** The top six bits of the traffic class, or {@link Envelope#ABSENT}. */
    public int dscp() {
        return (byte) counter.marking;
    }

    /** The VLAN priority, or {@link Envelope#ABSENT}. */
    public int pcp() {
        return (byte) (counter.marking >> 8);
    }

    /** The LRH's service level, or {@link Envelope#ABSENT}. */
    public int sl() {
        return (byte) (counter.marking >> 16);
    }

    public long packets() {
        return counter.markedPackets;
    }

    /** Whole frames, as long as they were on the wire. */
    public long bytes() {
        return counter.markedBytes;
    }

    public long firstFrame() {
        return counter.markedFrom;
    }

    /** The packets with one ECN codepoint, such as {@link #CE}. */
    public long ecn(int codepoint) {
        return counter.withCodepoint(codepoint);
    }

    /** {@code DSCP 26 PCP 3}, without what the packets do not carry. */
    @Override
    public String toString() {
        return (part("SL", sl()) + part("DSCP", dscp()) + part("PCP", pcp())).strip();
    }

    private static String part(String name, int value) {
        return value == Envelope.ABSENT ? "" : " " + name + " " + value;
    }
}
