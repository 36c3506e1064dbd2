package org.ibscope.dissect.mad.sa;

import java.util.List;
import java.util.function.ToLongFunction;
import org.ibscope.dissect.mad.Mad;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.Packet;

/**
 * One kind of record: layouts that follow one another, of which only the first is the SA's own.
 *
 * @param context works out from the first layer what the others need to number their rows
 */
record RecordType(
        int attribute,
        String name,
        List<Layout> parts,
        int size,
        Components components,
        ToLongFunction<Layer> context) {
    static RecordType of(int attribute, String name, String components, Layout... parts) {
        int size = 0;
        for (Layout part : parts) {
            size += part.size();
        }
        return new RecordType(
                attribute, name, List.of(parts), size, new Components(components, List.of(parts)), first -> 0);
    }

    RecordType numberedBy(ToLongFunction<Layer> block) {
        return new RecordType(attribute, name, parts, size, components, block);
    }

    /** Adds a record as an element, as far as it was captured. */
    void addTo(Layer sa, byte[] bytes, int start, int length) {
        Packet packet = sa.packet();
        int captured = packet.owns(bytes) ? Math.min(length, packet.capturedEnd() - start) : length;
        Packet record = captured > 0 ? packet.addElement(sa, bytes, start, captured, length) : null;
        if (record == null) {
            return;
        }
        int at = start;
        for (int i = 0; i < parts.size(); i++) {
            Layout part = parts.get(i);
            int end = part == MultiPathRecord.LAYOUT ? start + length : at + part.size();
            Mad.show(record, part, at, end, i == 0 ? 0 : context.applyAsLong(record.layer(0)));
            at = end;
        }
    }
}
