package org.ibscope.dissect.model;

import static java.util.Objects.requireNonNull;

import org.ibscope.capture.FrameBatch;
import org.jspecify.annotations.Nullable;

/**
 * A frame with its layers and findings, or an element within one: a sampled packet, a table's record. Packets are
 * reused from batch to batch, so nothing may keep one.
 *
 * <p>Dissectors pass places as {@code at} and {@code end}: offsets into {@link #data}, where {@code end} is where the
 * unit ends on the wire. Only the bytes before {@link #capturedEnd} exist.
 */
public final class Packet extends Flagged {
    /** Bounds the depth of tunnels, and with it the work on one frame. */
    public static final int MAX_LAYERS = 64;

    private static final int MAX_ELEMENT_DEPTH = 4;
    private static final int SHORTEST_FRAME = 60;
    private static final int LONGEST_DATAGRAM = 40 + 0xFFFF;
    private static final Anomaly TOO_SHORT = Anomaly.malformed("{layer} needs {0} bytes, but only {1} remain");
    private static final Anomaly TOO_LONG = Anomaly.malformed("{layer} claims {0} bytes, but only {1} remain");
    private static final Anomaly TOO_DEEP = Anomaly.malformed("Headers nest deeper than the limit of {0}");

    /** Why bytes that were on the wire are missing. */
    public enum Cut {
        NONE,
        /** The sniffer or a mirror kept only the start. */
        DECLARED,
        /** The frame is shorter than its IP header says, and the capture does not say why. */
        UNEXPLAINED,
        /** The rest is in later IP fragments. */
        FRAGMENT
    }

    private final Arena arena;
    private Envelope envelope = new Envelope();
    private @Nullable Packet nextElement;
    private int layersWhenRejected;
    private int depth;
    private boolean hasElements;

    public Packet(Arena arena) {
        this(arena, 0);
    }

    /** Makes some layers at once. They then follow the packet in memory, where the processor fetches them ahead. */
    public Packet(Arena arena, int usualLayers) {
        super(usualLayers);
        this.arena = arena;
        for (int i = 0; i < usualLayers; i++) {
            layers[i] = new Layer(this, Frame.LAYOUT, data);
        }
    }

    @Override
    Packet packet() {
        return this;
    }

    /** Becomes one frame of a batch, and finds every layer that needs no knowledge of other frames. */
    public void dissect(FrameBatch batch, int index, long frameNumber, long sinceFirst, long sinceLast) {
        begin(batch.data(), batch.offset(index), batch.capturedLength(index), batch.wireLength(index));
        stamp(frameNumber, batch.time(index), sinceFirst, sinceLast, batch.linkType(index), batch.interfaceId(index));
        add(Frame.LAYOUT, data, start, capturedLength);
        next(Table.LINK_TYPE, linkType(), start, start + wireLength);
    }

    /** Becomes some bytes with no layers yet. */
    public void begin(byte[] bytes, int from, int captured, int wire) {
        place(bytes, from, captured, wire);
        layerCount = layersWhenRejected = flagCount = headline = trailers = carrierLayers = passengersTo = 0;
        protocol = "";
        hasElements = false;
        envelope.clear();
    }

    public Envelope envelope() {
        return envelope;
    }

    public Arena arena() {
        return arena;
    }

    /** Notes that it will not be shown, unless a tracker dissects more of it. */
    public void reject() {
        layersWhenRejected = envelope.management || hasElements ? 0 : layerCount;
    }

    /** Whether it is known not to be shown, so that derived layers would be wasted on it. */
    public boolean isRejected() {
        return layersWhenRejected == layerCount && layerCount > 0;
    }

    /** The next element of the same layer. */
    public @Nullable Packet nextElement() {
        return nextElement;
    }

    /** Shows a tracker the packets that a sampler put within this one. */
    public void forEachSample(Tracker tracker) {
        for (int i = 0; hasElements && i < layerCount; i++) {
            for (Packet element = layers[i].firstElement; element != null; element = element.nextElement) {
                if (element.envelope.samplingRate > 0) {
                    tracker.accept(element);
                }
            }
        }
    }

    /** Hands the bytes to the dissector that a table names, and says whether there is one. */
    public boolean next(Table table, long key, int at, int end) {
        Dissector dissector = arena.protocols().find(table, key);
        if (dissector == null || (inPassenger && table.id() != Table.IP_PROTOCOL.id())) {
            return false;
        }
        try {
            dissector.dissect(this, at, end);
        } catch (RuntimeException | Error e) {
            Guard guard = Guard.of(dissector);
            if (guard == null) {
                throw e;
            }
            guard.caught(e);
        }
        return true;
    }

    /**
     * Dissects a network packet that is only this one's payload, as in IPoIB, as far as its transport header. Its
     * layers are shown and can be filtered, but they say nothing about this packet's journey: they change neither
     * envelope nor cut, raise no flag, and {@link #find} passes over them.
     *
     * @param continues whether the passenger goes on in later packets
     */
    public void passenger(long etherType, int at, int end, boolean continues) {
        Dissector dissector = arena.protocols().find(Table.ETHERTYPE, etherType);
        if (dissector == null || passengersTo > 0 || inPassenger) {
            return;
        }
        Envelope ownEnvelope = envelope;
        Cut ownCut = cut;
        int ownEnd = capturedEnd;
        int ownCarriers = carrierLayers;
        int ownFlags = frame.flagCount;
        envelope = arena.spareEnvelope();
        capturedEnd = Math.min(capturedEnd, end);
        passengersFrom = layerCount - trailers;
        inPassenger = true;
        try {
            dissector.dissect(this, at, continues ? at + LONGEST_DATAGRAM : end);
        } finally {
            inPassenger = false;
            passengersTo = layerCount - trailers;
            envelope = ownEnvelope;
            cut = ownCut;
            capturedEnd = ownEnd;
            carrierLayers = ownCarriers;
            frame.flagCount = ownFlags;
        }
    }

    /**
     * Adds a header of fixed size. One that the wire has no room for is flagged; one that was only cut is not. Either
     * way it shows the fields whose bytes are there.
     *
     * @return null unless it is whole
     */
    public @Nullable Layer header(Layout layout, int at, int end) {
        return header(layout, at, layout.size(), end);
    }

    /** Adds a header whose length varies, and is at least the layout's size. It is whole if its fixed part is. */
    public @Nullable Layer header(Layout layout, int at, int length, int end) {
        if (length <= Math.min(end, capturedEnd) - at && layerCount < MAX_LAYERS) {
            return add(layout, data, at, length);
        }
        return incomplete(layout, at, length, end);
    }

    private @Nullable Layer incomplete(Layout layout, int at, int length, int end) {
        if (layerCount >= MAX_LAYERS) {
            flag(TOO_DEEP, MAX_LAYERS);
            return null;
        }
        int captured = Math.min(end, capturedEnd) - at;
        Layer layer = captured > 0 ? add(layout, data, at, captured) : null;
        if (length > end - at) {
            flag(TOO_SHORT, layout, length, Math.max(0, end - at), 0);
            return null;
        }
        return layer != null && layer.isWhole() ? layer : null;
    }

    /**
     * As {@link #header}, for a header that is only inferred to be there: one that the wire has no room for is left
     * out, and nothing is flagged.
     */
    public @Nullable Layer inferred(Layout layout, int at, int end) {
        return inferred(layout, at, layout.size(), end);
    }

    /** The same for a header whose length varies. What lies beyond the fixed part may go on in later packets. */
    public @Nullable Layer inferred(Layout layout, int at, int length, int end) {
        if (layout.size() > end - at || !has(at, 1, end) || layerCount >= MAX_LAYERS) {
            return null;
        }
        Layer layer = span(layout, at, at + Math.min(length, end - at));
        return layer.isWhole() ? layer : null;
    }

    /** Adds a layer over zeroed bytes of its own, for a tracker to fill in with {@link Uint#set}. */
    public Layer derive(Layout layout) {
        int at = arena.allocate(layout.size());
        trailers++;
        return append(layout, arena.derived(), at, layout.size());
    }

    /** Checks a length field against the room that the enclosing header gives, and returns where the unit ends. */
    public int bound(int at, long length, int end) {
        if (length > end - at) {
            flag(TOO_LONG, length, end - at);
            return end;
        }
        return at + (int) length;
    }

    /**
     * As {@link #bound}, for the length of a whole datagram. Switches cut what they mirror and leave the headers as
     * they were, so a frame of legal size that is shorter than its datagram is taken as cut.
     */
    public int boundDatagram(int at, int length, int end) {
        boolean mayBeCut = envelope.mirrored || (carrierLayers == 0 && wireLength >= SHORTEST_FRAME);
        if (length <= end - at || !mayBeCut) {
            return bound(at, length, end);
        }
        cutAt(end, envelope.mirrored ? Cut.DECLARED : Cut.UNEXPLAINED);
        return at + length;
    }

    /** The first layers carry a mirror, whose inner headers are the ones to judge. */
    public void enterMirror(int carrier) {
        carrierLayers = carrier;
        envelope.clear();
        envelope.mirrored = true;
    }

    /** The first layers carry an overlay, which the network queues by their marking. */
    public void enterOverlay(int carrier) {
        carrierLayers = carrier;
        envelope.overlayPcp = envelope.wirePcp();
        envelope.overlayTrafficClass = envelope.wireTrafficClass();
        envelope.pcp = envelope.trafficClass = Envelope.ABSENT;
    }

    /**
     * Adds a packet to the list that a layer's layout declares, for the caller to dissect. Its bytes are the frame's,
     * or reassembled ones that stay unchanged.
     *
     * @return null past the limit of nesting
     */
    public @Nullable Packet addElement(Layer parent, byte[] bytes, int at, int captured, int wire) {
        if (depth == MAX_ELEMENT_DEPTH) {
            flag(TOO_DEEP, MAX_ELEMENT_DEPTH);
            return null;
        }
        Packet element = arena.element();
        element.begin(bytes, at, captured, wire);
        element.frame = frame;
        element.stampAs(frame);
        hasElements = true;
        element.depth = depth + 1;
        element.nextElement = null;
        if (parent.firstElement == null) {
            parent.firstElement = element;
        } else {
            requireNonNull(parent.lastElement).nextElement = element;
        }
        parent.lastElement = element;
        return element;
    }
}
