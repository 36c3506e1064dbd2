package org.ibscope.dissect.filter;

import java.util.List;
import java.util.Locale;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.ibscope.dissect.model.Packet;
import org.jspecify.annotations.Nullable;

/** A comparison operator, which makes tests of its operands. */
record Comparison(Relation relation, Quantifier quantifier) {
    static @Nullable Comparison spelled(Token token) {
        if (token.kind() != Token.Kind.WORD && token.kind() != Token.Kind.SYMBOL) {
            return null;
        }
        return switch (token.text().toLowerCase(Locale.ROOT)) {
            case "==", "eq", "any_eq" -> new Comparison(Relation.EQUAL, Quantifier.ANY);
            case "===", "all_eq" -> new Comparison(Relation.EQUAL, Quantifier.ALL);
            case "!=", "ne", "all_ne" -> new Comparison(Relation.UNEQUAL, Quantifier.ALL);
            case "!==", "~=", "any_ne" -> new Comparison(Relation.UNEQUAL, Quantifier.ANY);
            case "<", "lt" -> new Comparison(Relation.LESS, Quantifier.ANY);
            case "<=", "le" -> new Comparison(Relation.AT_MOST, Quantifier.ANY);
            case ">", "gt" -> new Comparison(Relation.GREATER, Quantifier.ANY);
            case ">=", "ge" -> new Comparison(Relation.AT_LEAST, Quantifier.ANY);
            default -> null;
        };
    }

    Comparison mirrored() {
        return new Comparison(relation.mirrored(), quantifier);
    }

    Comparison quantified(@Nullable Quantifier stated) {
        return stated == null ? this : new Comparison(relation, stated);
    }

    Predicate<Packet> withSpans(Term term, List<Span> spans) {
        Term words = term.inWordsFor(spans);
        if (words != null && (relation == Relation.EQUAL || relation == Relation.UNEQUAL)) {
            List<byte[]> names =
                    spans.stream().map(span -> Strings.bytes(span.first())).toList();
            return quantifier.of(
                    words, (values, i) -> values.isAnyIgnoringCase(i, names) == (relation == Relation.EQUAL));
        }
        LongPredicate byAmount =
                spans.getFirst().first().isString() ? Amounts.test(term.type(), relation, spans) : null;
        if (byAmount != null) {
            return term.test(byAmount, quantifier);
        }
        Values bounds = new Values(term.type());
        for (Span span : spans) {
            Literals.addBounds(term.type(), span, bounds);
        }
        if (term.type().kind() == Type.Kind.NUMBER) {
            return term.test(new NumberRanges(relation, bounds), quantifier);
        }
        return quantifier.of(term, (values, i) -> holdsForBounds(values, i, bounds));
    }

    /** A value is unequal to a set if it is unequal to every member; for the rest, one member is enough. */
    private boolean holdsForBounds(Values values, int index, Values bounds) {
        boolean decisive = relation != Relation.UNEQUAL;
        for (int low = 0; low < bounds.size(); low += 2) {
            if (relation.holds(values.compare(index, bounds, low), values.compare(index, bounds, low + 1))
                    == decisive) {
                return decisive;
            }
        }
        return !decisive;
    }

    Predicate<Packet> withTerm(Term left, Term right, Token operator) {
        if (!left.type().isComparableWith(right.type())) {
            throw operator.error(left.type().name() + " is " + left.type().description() + ", but "
                    + right.type().name() + " is " + right.type().description());
        }
        Quantifier.ValueTest test = (values, i) -> holdsForSorted(values, i, right.lastValues());
        return frame -> right.evaluate(frame).sort().size() > 0 && quantifier.holds(left.evaluate(frame), test);
    }

    /** Both sides may be tables of thousands of rows, so the pairs are not tried one by one. */
    private boolean holdsForSorted(Values values, int index, Values sorted) {
        if (relation == (quantifier == Quantifier.ANY ? Relation.EQUAL : Relation.UNEQUAL)) {
            return sorted.hasSorted(values, index) == (relation == Relation.EQUAL);
        }
        int toLeast = values.compare(index, sorted, 0);
        int toGreatest = values.compare(index, sorted, sorted.size() - 1);
        return quantifier == Quantifier.ANY
                ? relation.holds(toLeast, toLeast) || relation.holds(toGreatest, toGreatest)
                : relation.holds(toLeast, toLeast) && relation.holds(toGreatest, toGreatest);
    }
}
