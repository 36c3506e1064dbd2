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

/** A layout's fields as the members of a JSON object. Every member begins with a comma, and a bracket then replaces the first. */
public final class JsonFields {
    /** jq 1.6 and JavaScript round wider numbers. */
    private static final int EXACT_BITS = 53;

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
        if (!(field instanceof NumberField number)) {
            return new StringMember(field);
        }
        if (field.info().format() == Format.FLAG) {
            return withMeaning(number, new FlagMember(number));
        }
        boolean quoted = type(field).equals("string");
        Format format = field.info().format() == Format.HEX && !quoted
                ? Format.DEC
                : field.info().format();
        return withMeaning(number, new NumberStep(number, key(field.info().name()), format, quoted));
    }

    private static Plan.Step withMeaning(NumberField number, Plan.Step value) {
        Meaning meaning = number.info().meaning();
        return meaning == null ? value : new NamedMember(number, value, meaning);
    }

    /** Makes an object of the members that were added since {@code start}. */
    static Text object(int start, Text out) {
        return enclose('{', start, out).add('}');
    }

    static Text array(int start, Text out) {
        return enclose('[', start, out).add(']');
    }

    private static Text enclose(char bracket, int start, Text out) {
        if (out.length() == start) {
            return out.add(bracket);
        }
        out.bytes()[start] = (byte) bracket;
        return out;
    }

    static String key(String name) {
        return ",\"" + name + "\":";
    }

    private static final class FlagMember extends Plan.Step {
        private final NumberField flag;
        private final Label set;
        private final Label clear;

        FlagMember(NumberField flag) {
            super(flag);
            this.flag = flag;
            set = new Label(key(flag.info().name()) + "true");
            clear = new Label(key(flag.info().name()) + "false");
        }

        @Override
        void write(Layer layer, Text out) {
            out.add(flag.isSet(layer) ? set : clear);
        }
    }

    /** A number, and its meaning in a member of its own. */
    private static final class NamedMember extends Plan.Step {
        private final NumberField number;
        private final Plan.Step value;
        private final Meaning meaning;
        private final Label key;

        NamedMember(NumberField number, Plan.Step value, Meaning meaning) {
            super(number);
            this.number = number;
            this.value = value;
            this.meaning = meaning;
            key = new Label(key(number.info().name() + "_name") + '"');
        }

        @Override
        void write(Layer layer, Text out) {
            value.write(layer, out);
            int start = out.add(key).length();
            meaning.describe(number.get(layer), layer, out);
            out.escapeJson(start).add('"');
        }
    }

    private static final class StringMember extends Plan.Step {
        private final Label key;
        private final boolean mayNeedEscapes;

        StringMember(Field field) {
            super(field);
            key = new Label(key(field.info().name()) + '"');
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
            out.add('"');
        }
    }

    private static final class NestedMember extends Plan.Step {
        private final Nested nested;
        private final Label key;
        private final Plan plan;

        NestedMember(Nested nested) {
            super(nested);
            this.nested = nested;
            this.key = new Label(key(nested.info().name()));
            this.plan = plan(nested.layout());
        }

        @Override
        void write(Layer layer, Text out) {
            int start = out.add(key).length();
            if (!nested.isTable()) {
                plan.write(nested.in(layer), out);
                object(start, out);
                return;
            }
            for (int row = 0, rows = nested.count(layer); row < rows; row++) {
                int rowStart = out.add(',').length();
                plan.write(nested.row(layer, row), out);
                object(rowStart, out);
            }
            array(start, out);
        }
    }
}
