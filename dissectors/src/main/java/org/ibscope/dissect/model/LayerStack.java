package org.ibscope.dissect.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The layers of a {@link Packet}, outermost first. */
public abstract sealed class LayerStack extends Captured permits Summarised {
    private static final int SPARE_SLOTS = 3;

    Layer[] layers;
    int layerCount;
    int trailers;
    int carrierLayers;
    int passengersFrom;
    int passengersTo;
    boolean inPassenger;

    LayerStack(int usualLayers) {
        layers = new Layer[usualLayers + SPARE_SLOTS];
    }

    abstract Packet packet();

    public int layerCount() {
        return layerCount;
    }

    public Layer layer(int index) {
        return layers[index];
    }

    /** The innermost layer of this layout, if it is whole, so that its fields may be read unchecked. */
    public @Nullable Layer find(Layout layout) {
        Layer layer = findEvenIfCut(layout);
        return layer != null && layer.isWhole() ? layer : null;
    }

    /** The innermost layer of this layout. Ask {@link Field#isPresent} before reading from it. */
    public @Nullable Layer findEvenIfCut(Layout layout) {
        for (int i = layerCount - 1; i >= 0; i--) {
            if (layers[i].layout == layout && !isPassenger(i)) {
                return layers[i];
            }
        }
        return null;
    }

    /** Whether a layer belongs to the headers that carry a tunnel or mirror. */
    public boolean isCarrier(int index) {
        return index < carrierLayers && layers[index].layout != Frame.LAYOUT;
    }

    /** How many of the first layers carry a tunnel or mirror. */
    public int carrierLayers() {
        return carrierLayers;
    }

    /** Says which layers are a {@link Packet#passenger}'s, for a packet that is put together from stored parts. */
    public void setPassenger(int firstLayer, int layersInIt) {
        passengersFrom = firstLayer;
        passengersTo = firstLayer + layersInIt;
    }

    /** Whether a layer belongs to a {@link Packet#passenger}. */
    public boolean isPassenger(int index) {
        return index < passengersTo && index >= passengersFrom;
    }

    /** Adds a layer over as much of a range as was captured, with no check. */
    public Layer span(Layout layout, int at, int end) {
        return add(layout, data, Math.min(at, capturedEnd), Math.max(0, Math.min(end, capturedEnd) - at));
    }

    /** Adds a layer that stays behind those that are added later, as a checksum does. */
    public Layer trailer(Layout layout, int at, int length) {
        trailers++;
        return append(layout, data, Math.min(at, capturedEnd), Math.max(0, Math.min(length, capturedEnd - at)));
    }

    /** Adds a layer over any bytes. They end in {@link Bytes#SPARE} spare ones, and must not change afterwards. */
    public Layer add(Layout layout, byte[] bytes, int at, int length) {
        Layer layer = append(layout, bytes, at, length);
        if (trailers > 0) {
            System.arraycopy(layers, layerCount - 1 - trailers, layers, layerCount - trailers, trailers);
            layers[layerCount - 1 - trailers] = layer;
        }
        return layer;
    }

    Layer append(Layout layout, byte[] bytes, int at, int length) {
        if (layerCount == layers.length || layers[layerCount] == null) {
            growLayers(layout);
        }
        return layers[layerCount++].place(layout, bytes, at, length);
    }

    private void growLayers(Layout layout) {
        if (layerCount == layers.length) {
            layers = Arrays.copyOf(layers, 2 * layerCount);
        }
        layers[layerCount] = new Layer(packet(), layout, data);
    }
}
