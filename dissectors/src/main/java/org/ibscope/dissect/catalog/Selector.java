package org.ibscope.dissect.catalog;

import java.util.ArrayList;
import java.util.List;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.NumberField;
import org.ibscope.dissect.model.Packet;
import org.jspecify.annotations.Nullable;

/** What a name stands for: one field, or several, as {@code ip.addr} does. It may be shared between threads. */
public final class Selector {
    private final String name;
    private final FieldPath[] paths;
    private final Layout first;
    private final boolean spansLayouts;

    Selector(String name, List<FieldPath> paths) {
        this.name = name;
        this.paths = paths.toArray(new FieldPath[0]);
        first = paths.getFirst().layout();
        boolean others = false;
        for (FieldPath path : paths) {
            others |= path.layout() != first;
        }
        spansLayouts = others;
    }

    public String name() {
        return name;
    }

    public List<FieldPath> paths() {
        return List.of(paths);
    }

    /** Whether it is {@code finding} or one of its fields. */
    public boolean isAboutFindings() {
        return first == FindingFields.LAYOUT;
    }

    /** The meanings of the values, or null if they have none. */
    public @Nullable Selector inWords() {
        List<FieldPath> coded = new ArrayList<>();
        for (FieldPath path : paths) {
            if (path.field() instanceof NumberField number && number.info().meaning() != null) {
                coded.add(path.printedAs(FieldPath.IN_WORDS));
            }
        }
        return coded.isEmpty() ? null : new Selector(name, coded);
    }

    /** Visits every occurrence in a packet and its elements, outermost first, and says whether the visitor stopped. */
    public boolean visit(Packet packet, FieldPath.Visitor visitor) {
        if (isAboutFindings()) {
            return visitFindings(packet, visitor);
        }
        for (int i = 0; i < packet.layerCount(); i++) {
            Layer layer = packet.layer(i);
            if (((layer.layout() == first || spansLayouts) && visitLayer(layer, visitor))
                    || (layer.firstElement() != null && visitElements(layer, visitor))) {
                return true;
            }
        }
        return false;
    }

    /** Visits the occurrences in one layer of their kind: 1 is the outermost and -1 the innermost. */
    public boolean visitNth(Packet packet, int ordinal, FieldPath.Visitor visitor) {
        int left = Math.abs(ordinal);
        for (int i = 0; i < packet.layerCount(); i++) {
            Layer layer = packet.layer(ordinal > 0 ? i : packet.layerCount() - 1 - i);
            if (isOfItsKind(layer) && --left == 0) {
                return visitLayer(layer, visitor);
            }
        }
        return false;
    }

    private boolean isOfItsKind(Layer layer) {
        for (FieldPath path : paths) {
            if (path.layout() == layer.layout()) {
                return true;
            }
        }
        return false;
    }

    private boolean visitLayer(Layer layer, FieldPath.Visitor visitor) {
        for (FieldPath path : paths) {
            if (path.layout() == layer.layout() && path.visit(layer, 0, visitor)) {
                return true;
            }
        }
        return false;
    }

    private boolean visitElements(Layer layer, FieldPath.Visitor visitor) {
        for (Packet element = layer.firstElement(); element != null; element = element.nextElement()) {
            if (visit(element, visitor)) {
                return true;
            }
        }
        return false;
    }

    private boolean visitFindings(Packet frame, FieldPath.Visitor visitor) {
        for (int i = 0; i < frame.flagCount(); i++) {
            if (visitLayer(FindingFields.row(frame, i), visitor)) {
                return true;
            }
        }
        return false;
    }
}
