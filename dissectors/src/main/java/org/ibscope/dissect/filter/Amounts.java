package org.ibscope.dissect.filter;

import com.carrotsearch.hppc.LongHashSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibscope.dissect.model.Names;
import org.jspecify.annotations.Nullable;

/** Compares codes that are named like {@code 40 Gb/s} by their amounts, since the codes are in no order. */
final class Amounts {
    private static final Pattern AMOUNT = Pattern.compile("(\\d+(?:\\.\\d+)?)_(.+)");

    private final Map<String, Double> byName = new HashMap<>();
    private final Map<Long, Double> byCode = new HashMap<>();

    private Amounts(Type type, String unit) {
        for (Names names : type.names()) {
            names.entries().forEach((code, name) -> {
                Matcher parts = AMOUNT.matcher(Strings.fold(name));
                if (parts.matches() && parts.group(2).equals(unit)) {
                    byName.put(parts.group(), Double.valueOf(parts.group(1)));
                    byCode.put(code, Double.valueOf(parts.group(1)));
                }
            });
        }
    }

    /** The test of a code, or null unless every constant is such a name, in one unit. */
    static @Nullable LongPredicate test(Type type, Relation relation, List<Span> constants) {
        Matcher first = AMOUNT.matcher(Strings.fold(constants.getFirst().first().text()));
        return first.matches() ? new Amounts(type, first.group(2)).test(relation, constants) : null;
    }

    private @Nullable LongPredicate test(Relation relation, List<Span> constants) {
        Relation positive = relation == Relation.UNEQUAL ? Relation.EQUAL : relation;
        LongHashSet codes = new LongHashSet();
        for (Span span : constants) {
            Double low = byName.get(Strings.fold(span.first().text()));
            Double high = byName.get(Strings.fold(span.highest().text()));
            if (low == null || high == null) {
                return null;
            } else if (low > high) {
                throw span.backwards();
            }
            byCode.forEach((code, amount) -> {
                if (positive.holds(amount.compareTo(low), amount.compareTo(high))) {
                    codes.add(code);
                }
            });
        }
        return code -> codes.contains(code) == (relation == positive);
    }
}
