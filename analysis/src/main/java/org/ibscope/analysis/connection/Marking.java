package org.ibscope.analysis.connection;

import org.ibscope.dissect.model.Envelope;

/** One combination of DSCP, PCP and SL as switches see it, with the packets of one direction that bore it. */
public final class Marking {
    public static final int NOT_ECT = 0;
    public static final int ECT_1 = 1;
    public static final int ECT_0 = 2;
    public static final int CE = 3;

    private static final int CNP = 1 << 24;

    private final int key;
    private final long firstFrame;
    private final long packets;
    private final long bytes;
    private final long ect0;
    private final long ect1;
    private final long ce;

    /** A copy of the counts so far, so that keeping it keeps no connection alive. */
    Marking(MarkingCounter counter) {
        key = counter.marking;
        firstFrame = counter.markedFrom;
        packets = counter.markedPackets;
        bytes = counter.markedBytes;
        ect0 = counter.ect0;
        ect1 = counter.rare == null ? 0 : counter.rare[ECT_1];
        ce = counter.rare == null ? 0 : counter.rare[CE];
    }

    private Marking(Marking one, Marking other) {
        key = one.key;
        firstFrame = one.firstFrame;
        packets = one.packets + other.packets;
        bytes = one.bytes + other.bytes;
        ect0 = one.ect0 + other.ect0;
        ect1 = one.ect1 + other.ect1;
        ce = one.ce + other.ce;
    }

    /** This marking and its first frame, with another's packets added. */
    public Marking plus(Marking other) {
        return new Marking(this, other);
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
        return (byte) key;
    }

    /** The VLAN priority, or {@link Envelope#ABSENT}. */
    public int pcp() {
        return (byte) (key >> 8);
    }

    /** The LRH's service level, or {@link Envelope#ABSENT}. */
    public int sl() {
        return (byte) (key >> 16);
    }

    public long packets() {
        return packets;
    }

    /** Whole frames, as long as they were on the wire. */
    public long bytes() {
        return bytes;
    }

    public long firstFrame() {
        return firstFrame;
    }

    /** The packets with one ECN codepoint, such as {@link #CE}. */
    public long ecn(int codepoint) {
        return switch (codepoint) {
            case ECT_0 -> ect0;
            case ECT_1 -> ect1;
            case CE -> ce;
            default -> packets - ect0 - ect1 - ce;
        };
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
