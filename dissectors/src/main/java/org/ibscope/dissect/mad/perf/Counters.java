package org.ibscope.dissect.mad.perf;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import org.ibscope.dissect.mad.Mad;
import org.ibscope.dissect.mad.common.Summary;
import org.ibscope.dissect.model.Format;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.LayoutBuilder;
import org.ibscope.dissect.model.Nested;
import org.ibscope.dissect.model.NumberField;
import org.ibscope.dissect.model.Uint;
import org.ibscope.dissect.text.Text;

/** What the attributes that hold a port's counters share. All have the port in byte 1. */
final class Counters {
    private static final int PORT = 1;
    private static final int ALL_PORTS = 0xFF;
    private static final int FIRST_COUNTER = 4;

    private Counters() {}

    /** Starts an attribute whose counters follow the port and the selection. */
    static LayoutBuilder of(String name, String title, int size) {
        LayoutBuilder fields = Layout.of(name, title, size).reservedBytes(0, 1);
        fields.dec("port", PORT, 0, 8, "Port");
        fields.hex("select", 2, 0, 16, "Counters to Reset");
        return fields.summary(Counters::summarise);
    }

    /** An attribute that is one counter for each VL or SL, as {@code key} says. */
    static Layout each(String key, int count, int bits, String name, String title, String label) {
        LayoutBuilder fields = of(name, title, FIRST_COUNTER + count * bits / 8);
        Layout row = row(key, bits, label);
        Nested entries = fields.table("entries", FIRST_COUNTER, row, bits, count, label, table -> count);
        NumberField value = (NumberField) row.fields().getLast();
        return fields.summary((counters, out) -> {
                    summarise(counters, out);
                    for (int i = 0; i < count && Mad.isFilledIn(counters); i++) {
                        if (value.isSet(entries.row(counters, i))) {
                            value.write(
                                    entries.row(counters, i),
                                    out.add(' ').add(key).dec(i).add('='));
                        }
                    }
                })
                .build();
    }

    /** A row that is one counter, numbered by {@code key}. The count is its last field. */
    static Layout row(String key, int bits, String label) {
        LayoutBuilder row = Layout.of("counter", label, Math.max(1, bits / 8));
        row.computed(key, Format.DEC, 4, key.length() == 2 ? key.toUpperCase(Locale.ROOT) : "Number", Layer::index);
        if (bits >= Byte.SIZE) {
            row.dec("count", 0, 0, bits, label);
            return row.build();
        }
        Uint shared =
                row.hex("byte", 0, 0, 8, "Byte Shared With Its Neighbours").filterOnly();
        row.computed(
                "count",
                Format.DEC,
                bits,
                label,
                l -> (shared.get(l) >> (8 - bits - l.index() * bits % 8)) & ((1 << bits) - 1));
        return row.union(0, 1).build();
    }

    /** The port, and the plain counters that are not zero. */
    static void summarise(Layer counters, Text out) {
        int port = counters.data()[counters.offset() + PORT] & 0xFF;
        if (port == ALL_PORTS) {
            out.add(" port=all");
        } else {
            out.add(" port=").dec(port);
        }
        if (Mad.METHOD.get(requireNonNull(Mad.in(counters.packet()))) == Mad.SET) {
            out.add(" reset");
        }
        Summary.writeNumbers(counters, FIRST_COUNTER, out);
    }
}
