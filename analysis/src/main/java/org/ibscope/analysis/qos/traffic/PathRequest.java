package org.ibscope.analysis.qos.traffic;

import org.ibscope.analysis.connection.Marking;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.policy.ServiceClass;
import org.ibscope.dissect.model.Digest;
import org.ibscope.dissect.model.Envelope;
import org.jspecify.annotations.Nullable;

/**
 * The path that a REQ or LAP asks for.
 *
 * @param port the service port, or {@link Envelope#ABSENT}
 * @param tos RDS's own TOS, or else the path's traffic class
 * @param trafficClass the path's, which kernels before 4.11 leave 0 whatever RDS's TOS is
 * @param headerTos the TOS byte with which a RoCE v2 REQ itself travelled, or {@link Envelope#ABSENT}
 * @param vlan the VLAN ID, or {@link Envelope#ABSENT} if switches see no tag of the host's
 */
public record PathRequest(
        Host from,
        Host to,
        Envelope.Carrier carrier,
        int port,
        boolean isRds,
        int tos,
        int trafficClass,
        int sl,
        int headerTos,
        int vlan,
        Role role) {
    private static final int ECN_BITS = 3;

    /** What the path is to its connection. */
    public enum Role {
        PRIMARY,
        /** A primary path across a router, beyond which the SL is chosen anew. */
        ROUTED,
        ALTERNATE
    }

    public boolean isRouted() {
        return role == Role.ROUTED;
    }

    public boolean isAlternate() {
        return role == Role.ALTERNATE;
    }

    public boolean isNative() {
        return carrier == Envelope.Carrier.INFINIBAND;
    }

    public boolean slReachesTheWire() {
        return isNative() || vlan != Envelope.ABSENT;
    }

    /** Whether the SL reaches the wire, and the policy does not say that ports ignore it. */
    public boolean isQueuedBySl(Policy policy) {
        return isNative() || (slReachesTheWire() && policy.trust() != Policy.Trust.DSCP);
    }

    /** What the network queues by: the SL, or on Ethernet its low three bits. */
    public int wireClass() {
        return isNative() ? sl : sl & 7;
    }

    public int dscp() {
        return trafficClass >> 2;
    }

    /** On InfiniBand only RDS shows its TOS; other paths are the subnet manager's. */
    public boolean showsTos() {
        return isRds || !isNative();
    }

    public boolean asksForCe() {
        return carrier == Envelope.Carrier.ROCE_V2 && (trafficClass & ECN_BITS) == Marking.CE;
    }

    /** Adapters set ECN bits of their own, so only the DSCP is compared. */
    public boolean isRemarked() {
        return headerTos != Envelope.ABSENT && headerTos >> 2 != dscp();
    }

    public boolean asksForEcn() {
        return (trafficClass & ECN_BITS) != Marking.NOT_ECT;
    }

    public boolean isEcnErased() {
        return headerTos != Envelope.ABSENT && asksForEcn() && (headerTos & ECN_BITS) == Marking.NOT_ECT;
    }

    public @Nullable ServiceClass serviceClass(Policy policy) {
        return policy.classOf(port, from.address(), to.address());
    }

    /** Tells apart the requests of one capture. */
    @SuppressWarnings("EnumOrdinal") // A digest never outlives the process.
    long digest() {
        long service = (port & 0x1_FFFFL) << 18 | (tos & 0x1FF) << 9 | (trafficClass & 0xFF) << 1 | (isRds ? 1 : 0);
        int wire = (vlan & 0x1FFF) << 17 | (headerTos & 0x1FF) << 8 | sl << 4 | carrier.ordinal() << 2 | role.ordinal();
        return Digest.with(Digest.of(Host.pair(from, to), service), wire);
    }

    // Written out, since linking a record's own would add a tenth to a short audit.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PathRequest that && digest() == that.digest();
    }

    @Override
    public int hashCode() {
        return (int) digest();
    }
}
