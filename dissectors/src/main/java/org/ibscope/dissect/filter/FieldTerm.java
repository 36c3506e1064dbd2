package org.ibscope.dissect.filter;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.ibscope.dissect.catalog.FieldPath;
import org.ibscope.dissect.catalog.Selector;
import org.ibscope.dissect.model.Field;
import org.ibscope.dissect.model.Frame;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Meaning;
import org.ibscope.dissect.model.NumberField;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.text.Text;
import org.jspecify.annotations.Nullable;

/** A field or a layer, by name. */
final class FieldTerm extends Term {
    static final int EVERY_LAYER = 0;

    private static final FieldPath.Visitor FIRST = (path, holder) -> true;

    private final Selector selector;
    private final int ordinal;
    private final boolean withContents;
    private final FieldPath.Visitor collector = this::add;

    /** The ordinal picks one layer, as for {@link Selector#visitNth}, unless it is {@link #EVERY_LAYER}. */
    FieldTerm(Selector selector, int ordinal) {
        this(selector, ordinal, false);
    }

    private FieldTerm(Selector selector, int ordinal, boolean withContents) {
        super(Type.of(selector));
        this.selector = selector;
        this.ordinal = ordinal;
        this.withContents = withContents;
    }

    private boolean visit(Packet frame, FieldPath.Visitor visitor) {
        return ordinal == EVERY_LAYER ? selector.visit(frame, visitor) : selector.visitNth(frame, ordinal, visitor);
    }

    @Override
    void collect(Packet frame, Values into) {
        visit(frame, collector);
    }

    private boolean add(FieldPath path, Layer holder) {
        Values values = lastValues();
        Field field = path.field();
        if (type().kind() == Type.Kind.NUMBER) {
            values.add(number(path, holder));
            return false;
        } else if (type().kind() == Type.Kind.TEXT) {
            path.write(holder, values.run());
        } else if (field == null) {
            addLayer(holder, values.run());
        } else {
            values.run().add(holder.data(), holder.offset() + field.offset(), field.length(holder));
        }
        values.endRun();
        return false;
    }

    private static long number(FieldPath path, Layer holder) {
        return ((NumberField) requireNonNull(path.field())).get(holder);
    }

    /** The frame's bytes leave out a pseudo-header such as ERF's. */
    private void addLayer(Layer layer, Text out) {
        Packet packet = layer.packet();
        if (layer.layout() == Frame.LAYOUT) {
            boolean hasPseudoHeader = packet.capturedLength() < layer.length() && packet.layerCount() > 2;
            int start = hasPseudoHeader && packet.owns(packet.layer(2).data())
                    ? packet.layer(2).offset()
                    : layer.offset();
            out.add(layer.data(), start, Math.min(packet.capturedLength(), packet.recordEnd() - start));
        } else {
            boolean carries =
                    withContents && packet.owns(layer.data()) && layer.layout().size() > 0;
            out.add(
                    layer.data(),
                    layer.offset(),
                    Math.max(layer.length(), carries ? packet.capturedEnd() - layer.offset() : 0));
        }
    }

    @Override
    Predicate<Packet> alone() {
        return frame -> visit(frame, FIRST);
    }

    /** Reads the numbers in place: this is the test that most filters are made of. */
    @Override
    Predicate<Packet> test(LongPredicate test, Quantifier quantifier) {
        if (quantifier == Quantifier.ALL) {
            return alone().and(test(test.negate(), Quantifier.ANY).negate());
        }
        FieldPath.Visitor passes = (path, holder) -> test.test(number(path, holder));
        return frame -> visit(frame, passes);
    }

    @Override
    @Nullable
    Term inWordsFor(List<Span> constants) {
        boolean areNames = type().kind() == Type.Kind.NUMBER
                && type().names().isEmpty()
                && constants.stream().allMatch(span -> span.last() == null && Numbers.isName(span.first()));
        if (!areNames) {
            return null;
        }
        requireKnown(constants);
        return inWords();
    }

    private void requireKnown(List<Span> names) {
        Set<String> known = new TreeSet<>(Comparator.comparing((String name) -> Strings.fold(name)));
        for (FieldPath path : selector.paths()) {
            Meaning meaning = requireNonNull(path.field()).info().meaning();
            Set<String> words = meaning == null ? Set.of() : meaning.vocabulary();
            if (words.isEmpty()) {
                return;
            }
            known.addAll(words);
        }
        for (Span name : names) {
            if (!known.contains(name.first().text())) {
                throw Numbers.unknownName(type(), name.first(), known);
            }
        }
    }

    /** As in Wireshark, a search runs on through what a layer carries, while a slice ends with its header. */
    @Override
    Term searchable(Token operator) {
        if (type().kind() == Type.Kind.BYTES && selector.isAboutFindings()) {
            throw operator.error("a finding has no bytes to search; write finding.message or finding.rule");
        } else if (type().kind() == Type.Kind.BYTES) {
            return new FieldTerm(selector, ordinal, true);
        }
        Term words = type().kind() == Type.Kind.NUMBER ? inWords() : null;
        return words != null ? words : super.searchable(operator);
    }

    private @Nullable Term inWords() {
        Selector words = selector.inWords();
        return words == null ? null : new FieldTerm(words, ordinal);
    }
}
