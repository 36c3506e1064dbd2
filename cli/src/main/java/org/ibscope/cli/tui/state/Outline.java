package org.ibscope.cli.tui.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.ibscope.analysis.core.Finding;
import org.ibscope.cli.frames.FieldText;
import org.ibscope.cli.frames.SummaryView;
import org.ibscope.cli.report.AuditText;
import org.ibscope.cli.term.Prose;
import org.ibscope.cli.term.Style;
import org.ibscope.dissect.model.Field;
import org.ibscope.dissect.model.Flag;
import org.ibscope.dissect.model.Frame;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Nested;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.text.Text;
import org.jspecify.annotations.Nullable;

/** Lays out a frame's findings and fields as lines, going only into the branches that are open. */
final class Outline {
    /** What the marker and the indentation take from a finding's text. */
    private static final int MARGIN = 4;

    private final Packet frame;
    private final Predicate<String> isOpen;
    private final List<TreeLine> lines = new ArrayList<>();

    /** Where a line stands: its key, its depth, and its name in a filter. */
    private record Place(String key, int depth, String name) {
        static final Place ROOT = new Place("", -1, "");

        Place child(String step, String childName) {
            return new Place(key + "/" + step, depth + 1, childName);
        }
    }

    private Outline(Packet frame, Predicate<String> isOpen) {
        this.frame = frame;
        this.isOpen = isOpen;
    }

    static List<TreeLine> of(Packet frame, List<Finding> citing, Predicate<String> isOpen, int width) {
        Outline outline = new Outline(frame, isOpen);
        outline.findings(citing, width - MARGIN);
        outline.layers(frame, Place.ROOT);
        return outline.lines;
    }

    private void findings(List<Finding> citing, int width) {
        for (int i = 0; i < frame.flagCount(); i++) {
            Flag flag = frame.flagAt(i);
            finding(
                    Place.ROOT.child("flag" + i, Clauses.RULE),
                    flag.anomaly().severity(),
                    SummaryView.finding(flag, Style.PLAIN, new Text()).toString(),
                    Clauses.rule(flag.anomaly().rule()),
                    Prose.wrap("  ", flag.message(), width));
        }
        for (int i = 0; i < citing.size(); i++) {
            Finding finding = citing.get(i);
            finding(
                    Place.ROOT.child("finding" + i, ""),
                    finding.severity(),
                    "Audit: " + finding.severity() + " " + finding.rule() + ": " + finding.message(),
                    Clauses.frames(finding.frames()),
                    AuditText.finding(finding, Style.PLAIN, width).split("\n", 2)[1]);
        }
    }

    private void finding(Place place, Severity severity, String title, String filter, String details) {
        lines.add(new TreeLine(place.key, 0, branchKind(place), title, place.name, filter, null, severity));
        if (isOpen.test(place.key)) {
            details.lines()
                    .forEach(text -> add(
                            place.child("" + lines.size(), place.name),
                            TreeLine.Kind.LEAF,
                            text.substring(2),
                            filter,
                            null));
        }
    }

    private void layers(Packet packet, Place parent) {
        Map<String, Integer> seen = new HashMap<>();
        for (int i = 0; i < packet.layerCount(); i++) {
            Layer layer = packet.layer(i);
            String name = layer.layout().name();
            Place place = parent.child(name + seen.merge(name, 1, Integer::sum), name);
            if (branch(place, heading(layer), span(layer, 0, layer.length()))) {
                fields(layer, place);
                elements(layer, place);
            }
        }
    }

    private static String heading(Layer layer) {
        Text words = new Text();
        layer.layout().summarise(layer, words);
        String title = layer.layout().title()
                + (layer.layout() == Frame.LAYOUT ? " " + layer.packet().number() : "");
        return !layer.isWhole()
                ? title + ", cut after " + layer.length() + " bytes"
                : words.length() == 0 ? title : title + ":" + words;
    }

    private void fields(Layer layer, Place parent) {
        for (Field field : layer.layout().fields()) {
            if (!field.info().isShown() || !field.isPresent(layer)) {
                continue;
            }
            Place place = parent.child(
                    field.info().name(), parent.name + "." + field.info().name());
            TreeLine.Span bytes = span(layer, field.offset(), field.length(layer));
            if (!(field instanceof Nested nested)) {
                Text text = FieldText.value(
                        field, layer, new Text().add(field.info().label()).add(": "));
                add(place, TreeLine.Kind.LEAF, text.toString(), Clauses.sameValue(place.name, field, layer), bytes);
            } else if (branch(place, field.info().label(), bytes)) {
                nested(nested, layer, place);
            }
        }
    }

    private void nested(Nested nested, Layer layer, Place parent) {
        if (!nested.isTable()) {
            fields(nested.in(layer), parent);
            return;
        }
        for (int i = 0; i < nested.count(layer); i++) {
            Layer row = nested.row(layer, i);
            Place place = parent.child("" + i, parent.name);
            if (branch(place, FieldText.row(row, new Text()).toString(), span(row, 0, Math.max(1, row.length())))) {
                fields(row, place);
            }
        }
    }

    private void elements(Layer layer, Place parent) {
        int number = 1;
        for (Packet element = layer.firstElement(); element != null; element = element.nextElement()) {
            String title = requireNonNull(layer.layout().elements()).label() + " " + number;
            Text summary = element.writeSummary(new Text());
            Place place = parent.child("" + number++, parent.name);
            TreeLine.Span bytes = span(element, element.data(), element.start(), element.recordEnd() - element.start());
            if (branch(place, summary.length() == 0 ? title : title + ": " + summary, bytes)) {
                layers(element, place);
            }
        }
    }

    /** Adds a branch, and says whether it is open. */
    private boolean branch(Place place, String text, TreeLine.@Nullable Span bytes) {
        add(place, branchKind(place), text, place.name, bytes);
        return isOpen.test(place.key);
    }

    private TreeLine.Kind branchKind(Place place) {
        return isOpen.test(place.key) ? TreeLine.Kind.OPEN : TreeLine.Kind.CLOSED;
    }

    private void add(Place place, TreeLine.Kind kind, String text, String filter, TreeLine.@Nullable Span bytes) {
        lines.add(new TreeLine(place.key, place.depth, kind, text, place.name, filter, bytes, null));
    }

    private TreeLine.@Nullable Span span(Layer layer, int offset, int length) {
        return span(layer.packet(), layer.data(), layer.offset() + offset, length);
    }

    private TreeLine.@Nullable Span span(Packet packet, byte[] data, int from, int length) {
        Packet owner = frame.owns(data) ? frame : packet;
        return length > 0 && owner.owns(data) ? new TreeLine.Span(owner, from, length) : null;
    }
}
