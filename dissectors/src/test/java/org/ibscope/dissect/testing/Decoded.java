package org.ibscope.dissect.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ibscope.dissect.model.Field;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Nested;
import org.ibscope.dissect.model.NumberField;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.text.Text;

/** A copy of all that a frame shows, which stays valid after the pipeline has moved on. */
public final class Decoded {
    private final Map<String, List<String>> values = new LinkedHashMap<>();
    private final List<String> findings = new ArrayList<>();
    private final String summary;

    public Decoded(Packet frame) {
        add(frame);
        summary = frame.writeSummary(new Text()).toString();
        for (int i = 0; i < frame.flagCount(); i++) {
            findings.add(
                    frame.flagAt(i).anomaly().rule() + ": " + frame.flagAt(i).message());
        }
    }

    private void add(Packet packet) {
        for (int i = 0; i < packet.layerCount(); i++) {
            Layer layer = packet.layer(i);
            add(layer.layout().name(), layer);
            for (Packet element = layer.firstElement(); element != null; element = element.nextElement()) {
                add(element);
            }
        }
    }

    private void add(String prefix, Layer layer) {
        for (Field field : layer.layout().fields()) {
            String name = prefix + "." + field.info().name();
            if (!field.isPresent(layer)) {
                continue;
            }
            if (field instanceof Nested nested) {
                IntStream.range(0, nested.count(layer)).forEach(row -> add(name, nested.row(layer, row)));
                continue;
            }
            values.computeIfAbsent(name, _ -> new ArrayList<>()).add(field.text(layer));
            if (field instanceof NumberField number && field.info().meaning() != null) {
                values.computeIfAbsent(name + "_name", _ -> new ArrayList<>()).add(number.describe(layer));
            }
        }
    }

    /** A field's occurrences, joined by commas; empty if it is absent. {@code _name} gives the meaning. */
    public String get(String name) {
        return String.join(",", values.getOrDefault(name, List.of()));
    }

    /** Asserts pairs such as {@code bth.psn=7}. */
    public Decoded has(String... pairs) {
        for (String pair : pairs) {
            String name = pair.substring(0, pair.indexOf('='));
            assertThat(name + "=" + get(name)).isEqualTo(pair);
        }
        return this;
    }

    /** Each as {@code rule: message}. */
    public List<String> findings() {
        return findings;
    }

    public String summary() {
        return summary;
    }
}
