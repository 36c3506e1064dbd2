package org.ibscope.dissect.store;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.ibscope.dissect.model.Anomaly;
import org.ibscope.dissect.model.Flag;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.Packet;

/**
 * Writes a finished frame to a tape and restores it: bytes, layers, elements, envelope and flags. Nothing is dissected
 * again, and the restored layers lie in the tape's own array. Each thread needs a codec of its own.
 */
final class FrameCodec {
    /** In place of an offset: the bytes are derived or reassembled, and follow on the tape. */
    private static final int FOLLOWING = -1;

    private static final Packet.Cut[] CUTS = Packet.Cut.values();

    private final Symbols symbols;

    /** The frame at hand and its elements, so that a flag can name its packet by a number. */
    private final List<Packet> packets = new ArrayList<>();

    private final List<Tape> copies = new ArrayList<>();
    private int copiesUsed;
    private byte[] located = {};

    FrameCodec(Symbols symbols) {
        this.symbols = symbols;
    }

    void write(Packet frame, Tape out) {
        packets.clear();
        out.put(frame.time()).put(frame.relativeTime()).put(frame.deltaTime());
        out.put(frame.linkType()).put(frame.interfaceId());
        out.put(size(frame)).put(frame.data(), frame.start(), size(frame));
        writePacket(frame, out);
        out.put(frame.flagCount());
        for (int i = 0; i < frame.flagCount(); i++) {
            Flag flag = frame.flagAt(i);
            out.put(packets.indexOf(flag.packet()));
            out.put(symbols.number(flag.anomaly())).put(symbols.number(flag.layout()));
            out.put(flag.number(0)).put(flag.number(1)).put(flag.number(2));
        }
    }

    void read(Tape in, long number, Packet frame) {
        packets.clear();
        copiesUsed = 0;
        frame.arena().reset();
        frame.stamp(number, in.nextLong(), in.nextLong(), in.nextLong(), in.nextInt(), in.nextInt());
        int size = in.nextInt();
        frame.begin(in.bytes(), in.skip(size), size, size);
        readPacket(in, frame);
        for (int flags = in.nextInt(); flags > 0; flags--) {
            packets.get(in.nextInt())
                    .flag(
                            symbols.get(in.nextInt(), Anomaly.class),
                            symbols.get(in.nextInt(), Layout.class),
                            in.nextLong(),
                            in.nextLong(),
                            in.nextLong());
        }
    }

    @SuppressWarnings("EnumOrdinal") // What is stored never outlives the process.
    private void writePacket(Packet packet, Tape out) {
        packets.add(packet);
        out.put(packet.capturedLength()).put(packet.wireLength());
        out.put(packet.capturedEnd() - packet.start()).put(packet.cut().ordinal());
        out.put(packet.carrierLayers());
        writePassenger(packet, out);
        EnvelopeCodec.write(packet.envelope(), packet.start(), out);
        out.put(symbols.number(packet.protocol())).put(packet.headlineLayer()).put(packet.layerCount());
        for (int i = 0; i < packet.layerCount(); i++) {
            writeLayer(packet.layer(i), out);
        }
    }

    private static void writePassenger(Packet packet, Tape out) {
        int first = 0;
        int count = 0;
        for (int i = packet.layerCount() - 1; i >= 0; i--) {
            if (packet.isPassenger(i)) {
                first = i;
                count++;
            }
        }
        out.put(first).put(count);
    }

    private void readPacket(Tape in, Packet packet) {
        packets.add(packet);
        packet.setLengths(in.nextInt(), in.nextInt());
        packet.cutAt(packet.start() + in.nextInt(), CUTS[in.nextInt()]);
        packet.enterMirror(in.nextInt());
        packet.setPassenger(in.nextInt(), in.nextInt());
        EnvelopeCodec.read(in, packet.start(), packet.envelope());
        String protocol = symbols.get(in.nextInt(), String.class);
        int headline = in.nextInt();
        int layers = in.nextInt();
        readLayers(in, packet, headline);
        packet.headline(protocol);
        readLayers(in, packet, layers - headline);
    }

    private void writeLayer(Layer layer, Tape out) {
        out.put(symbols.number(layer.layout())).put(layer.context());
        writeSpan(layer.packet(), layer.data(), layer.offset(), layer.length(), out);
        for (Packet element = layer.firstElement(); element != null; element = element.nextElement()) {
            writeSpan(layer.packet(), element.data(), element.start(), size(element), out.put(true));
            writePacket(element, out);
        }
        out.put(false);
    }

    private void readLayers(Tape in, Packet packet, int count) {
        for (int i = 0; i < count; i++) {
            Layout layout = symbols.get(in.nextInt(), Layout.class);
            long context = in.nextLong();
            int length = in.nextInt();
            int offset = locate(in, packet, length);
            Layer layer = packet.add(layout, located, offset, length).withContext(context);
            while (in.nextBoolean()) {
                int size = in.nextInt();
                int start = locate(in, packet, size);
                readPacket(in, requireNonNull(packet.addElement(layer, located, start, size, size)));
            }
        }
    }

    private static void writeSpan(Packet owner, byte[] data, int at, int length, Tape out) {
        out.put(length);
        if (owner.owns(data) && at >= owner.start() && at + length <= owner.recordEnd()) {
            out.put(at - owner.start());
        } else {
            out.put(FOLLOWING).put(data, at, length);
        }
    }

    /** Returns where a span lies in {@link #located}. Bytes that are not their packet's get an array of their own again. */
    private int locate(Tape in, Packet owner, int length) {
        int offset = in.nextInt();
        if (offset != FOLLOWING) {
            located = owner.data();
            return owner.start() + offset;
        }
        if (copiesUsed == copies.size()) {
            copies.add(new Tape());
        }
        Tape copy = copies.get(copiesUsed++);
        copy.seek(0);
        copy.put(in.bytes(), in.skip(length), length);
        located = copy.bytes();
        return 0;
    }

    private static int size(Packet packet) {
        return packet.recordEnd() - packet.start();
    }
}
