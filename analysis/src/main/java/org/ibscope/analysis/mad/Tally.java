package org.ibscope.analysis.mad;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Words;

/** Occurrences by cause, for a bounded number of causes. Events of further causes are only counted. */
public final class Tally<K> {
    public static final int MAX_CAUSES = 16_384;

    private final Map<K, Occurrences> byCause = new LinkedHashMap<>();
    private final Occurrences others = new Occurrences();

    /** The occurrences of a cause, for the caller to add to. */
    public Occurrences of(K cause) {
        return byCause.size() < MAX_CAUSES
                ? byCause.computeIfAbsent(cause, _ -> new Occurrences())
                : byCause.getOrDefault(cause, others);
    }

    public boolean isEmpty() {
        return byCause.isEmpty();
    }

    /** In order of first appearance. */
    public Map<K, Occurrences> causes() {
        return Collections.unmodifiableMap(byCause);
    }

    public Occurrences total() {
        return Occurrences.sum(byCause.values()).addAll(others);
    }

    /** The causes, under what they have in common. */
    public <G> Map<G, Tally<K>> grouped(Function<K, G> common) {
        Map<G, Tally<K>> groups = new LinkedHashMap<>();
        byCause.forEach((cause, events) -> groups.computeIfAbsent(common.apply(cause), _ -> new Tally<>())
                .byCause
                .put(cause, events));
        return groups;
    }

    /** A line of evidence for each cause, with its count if that is above one, and its first frame. */
    public List<String> lines(Function<K, String> wording) {
        List<String> lines = new ArrayList<>();
        byCause.forEach((cause, events) -> lines.add(wording.apply(cause)
                + (events.count() == 1 ? " (frame " : " (" + Words.count(events.count(), "time") + ", from frame ")
                + events.frames().getFirst() + ")"));
        return lines;
    }
}
