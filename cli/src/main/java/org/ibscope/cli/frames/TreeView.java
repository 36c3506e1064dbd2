package org.ibscope.cli.frames;

import static java.util.Objects.requireNonNull;

import org.ibscope.cli.term.Style;
import org.ibscope.dissect.model.Field;
import org.ibscope.dissect.model.Format;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.Nested;
import org.ibscope.dissect.model.NumberField;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.text.Label;
import org.ibscope.dissect.text.Text;
import org.jspecify.annotations.Nullable;

/** Every field of every layer, one a line. */
public final class TreeView implements FrameView {
    private static final int INDENT = 4;

    private final Style style;
    private final int indent;
    private final ByLayout<Section> sections = new ByLayout<>(this::section);
    private @Nullable TreeView deeper;

    private record Section(Label heading, Plan plan) {}

    public TreeView(Style style) {
        this(style, 0);
    }

    private TreeView(Style style, int indent) {
        this.style = style;
        this.indent = indent;
    }

    @Override
    public void write(Packet frame, Text out) {
        layers(frame, out);
        for (int i = 0; i < frame.flagCount(); i++) {
            SummaryView.finding(frame.flagAt(i), style, out.add("Finding: ")).add('\n');
        }
        out.add('\n');
    }

    private void layers(Packet packet, Text out) {
        for (int i = 0; i < packet.layerCount(); i++) {
            Layer layer = packet.layer(i);
            Section section = sections.get(layer.layout());
            out.add(section.heading());
            if (!layer.isWhole()) {
                out.add(", cut after ").dec(layer.length()).add(" bytes");
            }
            section.plan().write(layer, out);
            out.add('\n');
            if (layer.firstElement() != null) {
                elements(layer, out);
            }
        }
    }

    private void elements(Layer layer, Text out) {
        if (deeper == null) {
            deeper = new TreeView(style, indent + 2 * INDENT);
        }
        String label = requireNonNull(layer.layout().elements()).label();
        int number = 1;
        for (Packet element = layer.firstElement(); element != null; element = element.nextElement()) {
            deeper.layers(
                    element,
                    out.spaces(indent + INDENT)
                            .add(label)
                            .add(' ')
                            .dec(number++)
                            .add('\n'));
        }
    }

    private Section section(Layout layout) {
        String heading = " ".repeat(indent) + style.bold(layout.title()) + " (" + layout.name() + ")";
        return new Section(new Label(heading), plan(layout, indent + INDENT));
    }

    private static Plan plan(Layout layout, int indent) {
        return new Plan(layout, field -> step(field, indent));
    }

    private static Plan.Step step(Field field, int indent) {
        if (field instanceof Nested nested) {
            return new Branch(nested, indent);
        }
        boolean hasWords = field.info().meaning() != null || field.info().format() == Format.FLAG;
        return field instanceof NumberField number && !hasWords
                ? new NumberStep(
                        number, line(field, indent) + ": ", field.info().format(), false)
                : new Leaf(field, indent);
    }

    /** A step ends the line before its own, which makes the line break part of its label. */
    private static String line(Field field, int indent) {
        return "\n" + " ".repeat(indent) + field.info().label();
    }

    private static final class Leaf extends Plan.Step {
        private final Label label;

        Leaf(Field field, int indent) {
            super(field);
            label = new Label(line(field, indent) + ": ");
        }

        @Override
        void write(Layer layer, Text out) {
            FieldText.value(field, layer, out.add(label));
        }
    }

    private static final class Branch extends Plan.Step {
        private final Nested nested;
        private final int indent;
        private final Label label;
        private final Plan plan;

        Branch(Nested nested, int indent) {
            super(nested);
            this.nested = nested;
            this.indent = indent + INDENT;
            this.label = new Label(line(nested, indent));
            this.plan = plan(nested.layout(), this.indent);
        }

        @Override
        void write(Layer layer, Text out) {
            out.add(label);
            if (!nested.isTable()) {
                plan.write(nested.in(layer), out);
                return;
            }
            for (int row = 0, rows = nested.count(layer); row < rows; row++) {
                FieldText.row(nested.row(layer, row), out.add('\n').spaces(indent));
            }
        }
    }
}
