package org.ibscope.analysis.qos.traffic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;

/** Grouping for rules that report once for each cause. Plain loops, since every audit runs them and streams slow its start. */
public final class Groups {
    private Groups() {}

    /** The items by key, in order of first appearance. */
    public static <T, K> Map<K, List<T>> by(Collection<T> items, Function<T, K> key) {
        Map<K, List<T>> groups = new LinkedHashMap<>();
        for (T item : items) {
            groups.computeIfAbsent(key.apply(item), _ -> new ArrayList<>()).add(item);
        }
        return groups;
    }

    /** The distinct values of one property, sorted. */
    public static <T, V extends Comparable<V>> SortedSet<V> sorted(Collection<T> items, Function<T, V> property) {
        Set<V> values = new HashSet<>();
        for (T item : items) {
            values.add(property.apply(item));
        }
        return new TreeSet<>(values);
    }

    /** All the values that the items have between them, sorted. */
    public static <T> SortedSet<Integer> union(Collection<T> items, Function<T, Set<Integer>> values) {
        SortedSet<Integer> all = new TreeSet<>();
        for (T item : items) {
            all.addAll(values.apply(item));
        }
        return all;
    }

    /** The distinct words for the items, in order of first appearance. */
    public static <T> List<String> lines(Collection<T> items, Function<T, String> words) {
        return new ArrayList<>(by(items, words).keySet());
    }
}
