package org.ibscope.dissect.filter;

import java.util.ArrayList;
import java.util.List;
import org.ibscope.dissect.catalog.FieldPath;
import org.ibscope.dissect.catalog.Selector;
import org.ibscope.dissect.model.Field;
import org.ibscope.dissect.model.Format;
import org.ibscope.dissect.model.Names;
import org.ibscope.dissect.model.NumberField;

/**
 * What a term's values are.
 *
 * @param name the term, as an error message calls it
 * @param bits a number's width
 * @param names the names that stand for numbers
 */
record Type(String name, Kind kind, Format format, int bits, List<Names> names) {
    enum Kind {
        NUMBER,
        BYTES,
        TEXT
    }

    static Type count(String name) {
        return new Type(name, Kind.NUMBER, Format.DEC, Integer.SIZE, List.of());
    }

    static Type bytes(String name) {
        return new Type(name, Kind.BYTES, Format.BYTES, 0, List.of());
    }

    static Type text(String name) {
        return new Type(name, Kind.TEXT, Format.STRING, 0, List.of());
    }

    /** A name that stands for fields of different kinds is compared as the text that they print. */
    static Type of(Selector selector) {
        FieldPath first = selector.paths().getFirst();
        int bits = 0;
        List<Names> names = new ArrayList<>();
        for (FieldPath path : selector.paths()) {
            if (kindOf(path) != kindOf(first) || kindOf(path) == Kind.TEXT) {
                return text(selector.name());
            }
            if (path.field() instanceof NumberField number) {
                bits = Math.max(bits, number.bits());
                if (number.info().meaning() instanceof Names known) {
                    names.add(known);
                }
            }
        }
        return new Type(selector.name(), kindOf(first), formatOf(first), bits, names);
    }

    private static Format formatOf(FieldPath path) {
        Field field = path.field();
        return field == null
                ? Format.STRUCTURE
                : path.isInWords() ? Format.PHRASE : field.info().format();
    }

    private static Kind kindOf(FieldPath path) {
        return switch (formatOf(path)) {
            case STRING, PHRASE -> Kind.TEXT;
            case IPV6, BYTES, STRUCTURE -> Kind.BYTES;
            default -> Kind.NUMBER;
        };
    }

    boolean isSigned() {
        return format == Format.SECONDS;
    }

    /** The bytes that a number takes. */
    int size() {
        return (bits + 7) / Byte.SIZE;
    }

    boolean isComparableWith(Type other) {
        return kind == other.kind && (kind != Kind.NUMBER || description().equals(other.description()));
    }

    String description() {
        return switch (format) {
            case DEC, HEX, FLAG -> "a number";
            case SECONDS -> "a number of seconds";
            case INSTANT -> "a time";
            case MAC -> "a MAC address";
            case IPV4 -> "an IPv4 address";
            case IPV6 -> "an IPv6 address or GID";
            case BYTES, STRUCTURE -> "a run of bytes";
            case STRING, PHRASE -> "text";
        };
    }

    FilterException mismatch(Token value, String advice) {
        return value.error(name + " is " + description() + ", and '" + value.text() + "' is not" + advice);
    }
}
