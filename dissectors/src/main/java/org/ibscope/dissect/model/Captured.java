package org.ibscope.dissect.model;

import org.ibscope.dissect.model.Packet.Cut;

/** What the capture file says of a {@link Packet}: its number, time and bytes, and why any are missing. */
public abstract sealed class Captured permits LayerStack {
    private static final byte[] NO_BYTES = {};

    byte[] data = NO_BYTES;
    Cut cut = Cut.NONE;
    int start;
    int capturedEnd;
    int wireLength;
    int capturedLength;
    private int recordEnd;
    private int linkType;
    private int interfaceId;
    private long number;
    private long time;
    private long relativeTime;
    private long deltaTime;

    /** Takes what the capture file says of a frame. */
    public void stamp(long frameNumber, long nanos, long sinceFirst, long sinceLast, int link, int capturedOn) {
        number = frameNumber;
        time = nanos;
        relativeTime = sinceFirst;
        deltaTime = sinceLast;
        linkType = link;
        interfaceId = capturedOn;
    }

    /** An element answers for its frame, except for its own bytes. */
    void stampAs(Captured frame) {
        stamp(frame.number, frame.time, frame.relativeTime, frame.deltaTime, frame.linkType, frame.interfaceId);
    }

    void place(byte[] bytes, int from, int captured, int wire) {
        data = bytes;
        start = from;
        recordEnd = capturedEnd = from + captured;
        setLengths(captured, wire);
    }

    public long number() {
        return number;
    }

    /** Nanoseconds since 1970, or {@link FrameBatch#NO_TIME}. */
    public long time() {
        return time;
    }

    /** Nanoseconds since the first frame. A frame without a time takes its predecessor's. */
    public long relativeTime() {
        return relativeTime;
    }

    public long deltaTime() {
        return deltaTime;
    }

    public int linkType() {
        return linkType;
    }

    public int interfaceId() {
        return interfaceId;
    }

    public int wireLength() {
        return wireLength;
    }

    public int capturedLength() {
        return capturedLength;
    }

    public byte[] data() {
        return data;
    }

    /** Whether these are its own bytes, and not derived or reassembled ones. */
    @SuppressWarnings("ReferenceEquality")
    public boolean owns(byte[] bytes) {
        return bytes == data;
    }

    /** Where the record's bytes begin in {@link #data}. */
    public int start() {
        return start;
    }

    /** Where the record's bytes end. */
    public int recordEnd() {
        return recordEnd;
    }

    /** Where the bytes of the packet being dissected end. */
    public int capturedEnd() {
        return capturedEnd;
    }

    public Cut cut() {
        return cut;
    }

    /** Whether so many bytes exist, for a dissector that must look ahead. */
    public boolean has(int at, int length, int end) {
        return length <= Math.min(end, capturedEnd) - at;
    }

    /** Notes that the bytes from {@code end} on were not kept, although the record does not say so. */
    public void cutAt(int end, Cut why) {
        capturedEnd = Math.min(capturedEnd, end);
        cut = why;
    }

    /** For a pseudo-header that knows the packet's lengths better than the record does. */
    public void setLengths(int captured, int wire) {
        capturedLength = captured;
        wireLength = wire;
        cut = captured < wire ? Cut.DECLARED : Cut.NONE;
    }
}
