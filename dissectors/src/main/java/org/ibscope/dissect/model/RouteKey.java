package org.ibscope.dissect.model;

/** The {@link Digest} of a sender, a receiver and a number such as a QP. */
public final class RouteKey {
    private RouteKey() {}

    /** For a number that the packet's receiver chose, such as its destination QP. */
    public static long ofReceiver(Envelope packet, long number) {
        return packet.route != 0
                ? packet.route + number
                : of(packet.sourceHigh, packet.sourceLow, packet.destinationHigh, packet.destinationLow) + number;
    }

    /** For a number that its sender chose. It equals {@link #ofReceiver} of a packet that goes the other way. */
    public static long ofSender(Envelope packet, long number) {
        return of(packet.destinationHigh, packet.destinationLow, packet.sourceHigh, packet.sourceLow) + number;
    }

    /** Equals {@link #ofReceiver} of a packet between these addresses. */
    public static long of(Address from, Address to, long number) {
        return of(from.high(), from.low(), to.high(), to.low()) + number;
    }

    /** The two ends are mixed side by side, which halves the wait. The rotation tells one from the other. */
    static long of(long peerHigh, long peerLow, long ownerHigh, long ownerLow) {
        return Digest.of(peerHigh, peerLow) + Long.rotateLeft(Digest.of(ownerHigh, ownerLow), 17);
    }
}
