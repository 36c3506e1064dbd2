package org.ibscope.dissect.model;

import java.util.Arrays;

/** The findings on a {@link Packet}. An element's stand on its frame. */
public abstract sealed class Flagged extends Summarised permits Packet {
    private static final int MAX_FLAGS = 16;
    private static final Flag[] NO_FLAGS = {};

    Flagged frame = this;
    int flagCount;
    private Flag[] flags = NO_FLAGS;

    Flagged(int usualLayers) {
        super(usualLayers);
    }

    /** The frame that holds this element, or this frame. */
    public Packet frame() {
        return frame.packet();
    }

    public void flag(Anomaly anomaly) {
        flag(anomaly, 0, 0, 0);
    }

    public void flag(Anomaly anomaly, long first) {
        flag(anomaly, first, 0, 0);
    }

    public void flag(Anomaly anomaly, long first, long second) {
        flag(anomaly, first, second, 0);
    }

    public void flag(Anomaly anomaly, long first, long second, long third) {
        flag(
                anomaly,
                layerCount == trailers ? Frame.LAYOUT : layers[layerCount - trailers - 1].layout,
                first,
                second,
                third);
    }

    public void flag(Anomaly anomaly, Layout layout, long first, long second, long third) {
        if (frame.flagCount == MAX_FLAGS) {
            return;
        }
        if (frame.flagCount == frame.flags.length) {
            frame.flags = Arrays.copyOf(frame.flags, frame.flagCount + 1);
            frame.flags[frame.flagCount] = new Flag(anomaly, layout, packet());
        }
        frame.flags[frame.flagCount++].set(anomaly, layout, packet(), first, second, third);
    }

    /** Takes back a flag for which a rule has found a better explanation. */
    public void withdraw(Anomaly anomaly) {
        for (int i = frame.flagCount - 1; i >= 0; i--) {
            Flag flag = frame.flags[i];
            if (flag.anomaly().equals(anomaly) && flag.packet() == packet()) {
                frame.flagCount--;
                frame.flags[i] = frame.flags[frame.flagCount];
                frame.flags[frame.flagCount] = flag;
            }
        }
    }

    public int flagCount() {
        return flagCount;
    }

    public Flag flagAt(int index) {
        return flags[index];
    }
}
