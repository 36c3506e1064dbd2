package org.ibscope.capture;

import java.util.Arrays;

/** Consecutive frames, as places in one reused byte array. */
public final class FrameBatch {
    /** The time of a frame whose record has none. */
    public static final long NO_TIME = Long.MIN_VALUE;

    /** At first. It is small enough that a batch, its layers and its text stay in one core's cache. */
    private static final int BLOCK_BYTES = 64 << 10;

    /** Larger batches move the trackers' state between cores less often, but overflow a core's own cache. */
    private static final int LARGE_BYTES = 256 << 10;

    private static final int MANY_FRAMES = 1500;

    private static final int OFFSET = 0;
    private static final int CAPTURED = 1;
    private static final int WIRE = 2;
    private static final int LINK_TYPE = 3;
    private static final int INTERFACE = 4;
    private static final int COLUMNS = 5;

    private byte[] data = new byte[BLOCK_BYTES + Bytes.SPARE];
    private int[] table = new int[256 * COLUMNS];
    private long[] times = new long[256];
    private int size;
    private int used;

    public byte[] data() {
        return data;
    }

    public int size() {
        return size;
    }

    public int offset(int frame) {
        return table[frame * COLUMNS + OFFSET];
    }

    public int capturedLength(int frame) {
        return table[frame * COLUMNS + CAPTURED];
    }

    public int wireLength(int frame) {
        return table[frame * COLUMNS + WIRE];
    }

    public int linkType(int frame) {
        return table[frame * COLUMNS + LINK_TYPE];
    }

    public int interfaceId(int frame) {
        return table[frame * COLUMNS + INTERFACE];
    }

    /** Nanoseconds since 1970, or {@link #NO_TIME}. */
    public long time(int frame) {
        return times[frame];
    }

    public void clear() {
        size = 0;
        used = 0;
    }

    /** Makes room for more at the next fill, unless it is large already. */
    public void enlarge() {
        if (size < MANY_FRAMES && capacity() < LARGE_BYTES) {
            reserve(capacity() + 1);
        }
    }

    /** Whether {@link #append} has filled a block's worth. */
    public boolean isFull() {
        return used >= BLOCK_BYTES / 2;
    }

    /** Copies a frame in, for sources that do not read in place. */
    public void append(byte[] bytes, int from, int captured, int wire, long time, int linkType, int interfaceId) {
        reserve(used + captured);
        System.arraycopy(bytes, from, data, used, captured);
        add(used, captured, wire, time, linkType, interfaceId);
        used += captured;
    }

    /** Records a frame that already lies in {@link #data}. */
    void add(int offset, int captured, int wire, long time, int linkType, int interfaceId) {
        if (size == times.length) {
            table = Arrays.copyOf(table, 2 * table.length);
            times = Arrays.copyOf(times, 2 * times.length);
        }
        int row = size * COLUMNS;
        table[row + OFFSET] = offset;
        table[row + CAPTURED] = captured;
        table[row + WIRE] = wire < captured || wire > Records.MAX_LENGTH ? captured : wire;
        table[row + LINK_TYPE] = linkType;
        table[row + INTERFACE] = interfaceId;
        times[size++] = time;
    }

    int capacity() {
        return data.length - Bytes.SPARE;
    }

    void reserve(int bytes) {
        if (bytes > capacity()) {
            data = Arrays.copyOf(data, Math.max(bytes, 2 * capacity()) + Bytes.SPARE);
        }
    }
}
