package org.ibscope.analysis.connection;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A CM message that calls for an answer. It is small, since each connection keeps those of its set-up. */
final class Exchange {
    /** The sender and its communication ID, as {@link Handshakes#key} gives them. */
    final long owner;

    final byte attribute;

    /** A hash of the message and its connection. */
    final int content;

    /** What a SIDR_REQ asked for, since it has no {@link Setup} to say so. */
    OptionalLong serviceId = OptionalLong.empty();

    final long firstFrame;
    final long firstTime;
    long lastTime;
    boolean isAnswered;
    boolean isRefused;

    @Nullable
    Repetition repetition;

    /** The one that was sent before it, in the same list. */
    @Nullable
    Exchange earlier;

    Exchange(long owner, CmPacket first, int content) {
        this.owner = owner;
        this.content = content;
        attribute = (byte) first.attribute();
        firstFrame = first.packet().number();
        firstTime = lastTime = first.packet().relativeTime();
    }
}
