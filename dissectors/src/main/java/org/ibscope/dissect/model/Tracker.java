package org.ibscope.dissect.model;

/** Follows a capture. It sees every frame once, in order, one call at a time, and may add layers and flags. */
@FunctionalInterface
public interface Tracker {
    /** The most frames that one {@link #preview} shows. */
    int PREVIEW_FRAMES = 64;

    void accept(Packet frame);

    /** May be shown the frames that come next, in order to warm the cache for them. It must change nothing. */
    default void preview(Packet[] frames, int from, int to) {}

    /** False spares it the RDMA packets that are not management datagrams, which are nearly all of a large capture. */
    default boolean wantsData() {
        return true;
    }
}
