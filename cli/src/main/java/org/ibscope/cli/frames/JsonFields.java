package org.ibscope.cli.frames;

import org.ibscope.dissect.model.Field;
import org.ibscope.dissect.model.Format;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.Meaning;
import org.ibscope.dissect.model.Nested;
import org.ibscope.dissect.model.NumberField;
import org.ibscope.dissect.text.Label;
import org.ibscope.dissect.text.Text;
import org.jspecify.annotations.Nullable;

/** A layout's fields as the members of a JSON object. Every member ends in a comma, which {@link #close} replaces. */
public final class JsonFields {
    /** jq 1.6 and JavaScript round wider numbers. */
    private static final int EXACT_BITS = 53;

    private static final Label TRUE = new Label("true");
    private static final Label FALSE = new Label("false");

    private JsonFields() {}

    /** The JSON type of a field's values. */
    public static String type(Field field) {
        Format format = field.info().format();
        if (field instanceof Nested nested) {
            return nested.isTable() ? "array" : "object";
        }
        boolean exact = field instanceof NumberField number
                && number.bits() <= EXACT_BITS
                && (format == Format.DEC || format == Format.HEX);
        return format == Format.FLAG ? "boolean" : exact || format == Format.SECONDS ? "number" : "string";
    }

    static Plan plan(Layout layout) {
        return new Plan(layout, JsonFields::step);
    }

    private static Plan.Step step(Field field) {
        if (field instanceof Nested nested) {
            return new NestedMember(nested);
        }
        return field instanceof NumberField number ? new NumberMember(number) : new StringMember(field);
    }

    /** Ends an object or array, and the member that it is. */
    static Text close(char bracket, Text out) {
        if (out.bytes()[out.length() - 1] == ',') {
            out.truncate(out.length() - 1);
        }
        return out.add(bracket, ',');
    }

    private static Label key(String name, String opening) {
        return new Label("\"" + name + "\":" + opening);
    }

    private static final class NumberMember extends NumberStep {
        private final Format format;
        private final boolean quoted;
        private final Label key;
        private final Label nameKey;
        private final @Nullable Meaning meaning;

        NumberMember(NumberField number) {
            super(number);
            this.quoted = type(number).equals("string");
            this.format = info.format() == Format.HEX && !quoted ? Format.DEC : info.format();
            this.key = key(info.name(), quoted ? "\"" : "");
            this.nameKey = key(info.name() + "_name", "\"");
            this.meaning = info.meaning();
        }

        @Override
        void write(Layer layer, Text out) {
            long value = value(layer);
            out.add(key);
            if (format == Format.DEC) {
                out.dec(value);
            } else if (format == Format.FLAG) {
                out.add(value != 0 ? TRUE : FALSE);
            } else {
                format.write(value, bits, out);
            }
            if (quoted) {
                out.add('"', ',');
            } else {
                out.add(',');
            }
            if (meaning != null) {
                int start = out.add(nameKey).length();
                meaning.describe(value, layer, out);
                out.escapeJson(start).add('"', ',');
            }
        }
    }

    private static final class StringMember extends Plan.Step {
        private final Label key;
        private final boolean mayNeedEscapes;

        StringMember(Field field) {
            super(field);
            key = key(field.info().name(), "\"");
            mayNeedEscapes =
                    field.info().format() == Format.STRING || field.info().format() == Format.PHRASE;
        }

        @Override
        void write(Layer layer, Text out) {
            int start = out.add(key).length();
            field.write(layer, out);
            if (mayNeedEscapes) {
                out.escapeJson(start);
            }
            out.add('"', ',');
        }
    }

    private static final class NestedMember extends Plan.Step {
        private final Nested nested;
        private final Label key;
        private final Plan plan;

        NestedMember(Nested nested) {
            super(nested);
            this.nested = nested;
            this.key = key(nested.info().name(), nested.isTable() ? "[" : "");
            this.plan = plan(nested.layout());
        }

        @Override
        void write(Layer layer, Text out) {
            out.add(key);
            for (int row = 0, rows = nested.count(layer); row < rows; row++) {
                plan.write(nested.row(layer, row), out.add('{'));
                close('}', out);
            }
            if (nested.isTable()) {
                close(']', out);
            }
        }
    }
}
