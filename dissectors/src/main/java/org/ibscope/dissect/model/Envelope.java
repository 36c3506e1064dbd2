package org.ibscope.dissect.model;

/**
 * What the headers say of a packet's journey, whatever they are: its ends, its marking and its payload. Dissectors
 * fill it in as they go, so that trackers need not know every encapsulation.
 */
public final class Envelope {
    /** The value of a number that the packet does not carry. */
    public static final int ABSENT = -1;

    /** How an RDMA packet travels. */
    public enum Carrier {
        NONE,
        INFINIBAND,
        ROCE_V1,
        ROCE_V2
    }

    /** Native InfiniBand is addressed by LID, whether or not it has a GRH. */
    public Address.Kind addressKind = Address.Kind.NONE;

    public long sourceHigh;
    public long sourceLow;
    public long destinationHigh;
    public long destinationLow;
    /** The ends' {@link RouteKey}, or 0. It is worked out while dissecting, which runs in parallel and tracking does not. */
    long route;

    public Carrier carrier = Carrier.NONE;

    /** The TOS byte, or the traffic class of IPv6 or a GRH. */
    public int trafficClass;

    /** The priority of the outermost VLAN tag. */
    public int pcp;

    public int sl;
    public int sourcePort;

    /** The marking by which the network queues a packet that lies in an overlay such as VXLAN. */
    public int overlayTrafficClass;

    public int overlayPcp;

    /** It is a copy that a mirror or sampler sent. */
    public boolean mirrored;

    /** One in so many packets was sampled, or 0 if all were taken. */
    public int samplingRate;

    /** Where the LRH or, in RoCE, the IP header or GRH begins; the ICRC covers the bytes from there. */
    public int networkOffset;

    /** Where the whole BTH lies in the packet's data, or {@link #ABSENT}. */
    public int bthOffset;

    /** Where the transport's payload begins, or {@link #ABSENT} if a header before it is cut or malformed. */
    public int payloadOffset;

    /** The payload's length on the wire, without padding. It is known even if the payload was not captured. */
    public int payloadLength;

    /** The packet is a management datagram. */
    public boolean management;

    /** The ICRC was captured, and so was checked. */
    public boolean checked;

    /** A checksum proves that the packet was damaged, so that its receiver dropped it. */
    public boolean corrupt;

    void clear() {
        addressKind = Address.Kind.NONE;
        route = 0;
        carrier = Carrier.NONE;
        trafficClass = pcp = sl = sourcePort = overlayTrafficClass = overlayPcp = ABSENT;
        bthOffset = payloadOffset = ABSENT;
        payloadLength = samplingRate = 0;
        mirrored = management = checked = corrupt = false;
    }

    public void setEnds(Address.Kind kind, long fromHigh, long fromLow, long toHigh, long toLow) {
        addressKind = kind;
        sourceHigh = fromHigh;
        sourceLow = fromLow;
        destinationHigh = toHigh;
        destinationLow = toLow;
        route = kind == Address.Kind.MAC ? 0 : RouteKey.of(fromHigh, fromLow, toHigh, toLow);
    }

    public Address source() {
        return new Address(addressKind, sourceHigh, sourceLow);
    }

    public Address destination() {
        return new Address(addressKind, destinationHigh, destinationLow);
    }

    public boolean isRdma() {
        return bthOffset != ABSENT;
    }

    /** The traffic class that switches see: an overlay's own, or else the packet's. */
    public int wireTrafficClass() {
        return overlayTrafficClass == ABSENT ? trafficClass : overlayTrafficClass;
    }

    /** The PCP that switches see. */
    public int wirePcp() {
        return overlayTrafficClass == ABSENT ? pcp : overlayPcp;
    }
}
