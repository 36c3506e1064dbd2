package org.ibscope.analysis.connection;

import java.util.OptionalLong;
import org.ibscope.dissect.cm.ServiceId;
import org.ibscope.dissect.model.Envelope;
import org.jspecify.annotations.Nullable;

/** What a connection's CM messages stated. A value that was not captured is {@link Envelope#ABSENT}. */
public final class Setup {
    Connection connection;

    @Nullable
    Exchange latestExchange;

    long transaction;
    long requestFrame;
    long serviceId;
    boolean hasServiceId;
    short sl = Envelope.ABSENT;
    short trafficClass = Envelope.ABSENT;
    short mtu = Envelope.ABSENT;
    short ackTimeout = Envelope.ABSENT;
    short retryCount = Envelope.ABSENT;
    short activeDepth = Envelope.ABSENT;
    short passiveDepth = Envelope.ABSENT;

    Setup(Connection connection) {
        this.connection = connection;
    }

    /** The frame of the first REQ, or 0. */
    public long requestFrame() {
        return requestFrame;
    }

    public OptionalLong serviceId() {
        return hasServiceId ? OptionalLong.of(serviceId) : OptionalLong.empty();
    }

    /** The port, if the service ID holds one. */
    public int port() {
        return hasServiceId && ServiceId.isIpBased(serviceId) ? ServiceId.port(serviceId) : Envelope.ABSENT;
    }

    /** The primary path's service level. */
    public int sl() {
        return sl;
    }

    /** The primary path's traffic class, which in RoCE v2 is the TOS byte. */
    public int trafficClass() {
        return trafficClass;
    }

    /** The path MTU in bytes. */
    public int mtu() {
        return mtu;
    }

    /** The code of the local ACK timeout. */
    public int ackTimeout() {
        return ackTimeout;
    }

    public int retryCount() {
        return retryCount;
    }

    /** How many READs and atomics one end may have outstanding. */
    public int depth(Direction requester) {
        return requester == connection.forward() ? activeDepth : passiveDepth;
    }
}
