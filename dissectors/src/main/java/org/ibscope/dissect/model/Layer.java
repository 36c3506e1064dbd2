package org.ibscope.dissect.model;

import org.jspecify.annotations.Nullable;

/** A layout placed over bytes. Layers are reused from batch to batch, so nothing may keep one. */
public final class Layer {
    private final Packet packet;
    Layout layout;
    byte[] data;
    int offset;
    int length;
    long context;
    private int index;
    private @Nullable Layer child;

    @Nullable
    Packet firstElement;

    @Nullable
    Packet lastElement;

    Layer(Packet packet, Layout layout, byte[] data) {
        this.packet = packet;
        this.layout = layout;
        this.data = data;
    }

    @SuppressWarnings("ReferenceEquality") // It asks whether the bytes are the very same.
    Layer place(Layout newLayout, byte[] newData, int newOffset, int newLength) {
        // Consecutive packets mostly look alike, and a reference that is not stored needs no write barrier.
        if (layout != newLayout) {
            layout = newLayout;
        }
        if (data != newData) {
            data = newData;
        }
        offset = newOffset;
        length = newLength;
        context = 0;
        firstElement = null;
        return this;
    }

    Layer child(Layout childLayout, int start, int childLength, int childIndex) {
        if (child == null) {
            child = new Layer(packet, childLayout, data);
        }
        child.place(childLayout, data, offset + start, childLength).context = context;
        child.index = childIndex;
        return child;
    }

    public Packet packet() {
        return packet;
    }

    public Layout layout() {
        return layout;
    }

    /** The frame's bytes, unless the layer is derived or reassembled. */
    public byte[] data() {
        return data;
    }

    public int offset() {
        return offset;
    }

    /** The bytes that were captured. */
    public int length() {
        return length;
    }

    /** Whether the layout's fixed part was captured, so that its fields may be read unchecked. */
    public boolean isWhole() {
        return length >= layout.size();
    }

    /** One number from the dissector for the layout's computed fields, such as a table's block number. */
    public long context() {
        return context;
    }

    public Layer withContext(long value) {
        context = value;
        return this;
    }

    /** A table row's number, from 0. */
    public int index() {
        return index;
    }

    /** The first of the packets within this layer; {@link Packet#nextElement} gives the rest. */
    public @Nullable Packet firstElement() {
        return firstElement;
    }
}
