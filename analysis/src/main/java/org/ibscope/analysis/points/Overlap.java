package org.ibscope.analysis.points;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.ibscope.analysis.qos.summary.ClassCounts;
import org.ibscope.analysis.qos.summary.ClassTable;
import org.ibscope.analysis.qos.traffic.Groups;

/** What the captures of an audit have in common. */
public final class Overlap {
    private final List<Point> points;
    private final Set<String> sharing = new HashSet<>();
    private final Map<String, Map<String, Set<String>>> sharedHosts = new HashMap<>();
    private final List<Comparison> comparisons = new ArrayList<>();
    private final List<Changes> changes = new ArrayList<>();

    public Overlap(List<Point> points) {
        this.points = points;
        List<Pair> pairs = Pairs.of(points);
        pairs.forEach(Pair::join);
        for (Pair pair : pairs) {
            sharing.add(pair.first.name);
            sharing.add(pair.second.name);
            List<Changes> between = pair.changes();
            changes.addAll(between);
            comparisons.add(pair.comparison(between));
            sharedHosts
                    .computeIfAbsent(pair.second.name, _ -> new LinkedHashMap<>())
                    .put(pair.first.name, pair.hosts());
        }
    }

    /** Whether a capture has packets of any other. */
    public boolean isShared(String capture) {
        return sharing.contains(capture);
    }

    /** In the order of the captures. */
    public List<Comparison> comparisons() {
        return comparisons;
    }

    /** For each earlier capture that has packets of this one, the addresses that sent and got them. */
    public Map<String, Set<String>> hostsSharedWithEarlier(String capture) {
        return sharedHosts.getOrDefault(capture, Map.of());
    }

    /** The findings that no capture gives on its own, and what the comparison adds to those that one does. */
    public PathFindings findings() {
        return new PathFindings(points, changes);
    }

    /** Each connection counts once, as the capture with the most of its packets, or else of its CE marks, saw it. */
    public ClassTable classes() {
        List<ClassShare> shares = new ArrayList<>();
        List<Passage> all = new ArrayList<>();
        for (Point point : points) {
            if (isShared(point.name)) {
                all.addAll(point.passages);
            } else {
                shares.add(ClassShare.of(point.classes));
            }
        }
        Comparator<List<Passage>> fullest = Comparator.<List<Passage>>comparingLong(
                        view -> sum(view, ClassCounts::packets))
                .thenComparingLong(view -> sum(view, ClassCounts::ceMarks));
        for (List<Passage> connection : Groups.by(all, Passage::root).values()) {
            // A capture that could not pair the two directions has a passage for each.
            Collections.max(Groups.by(connection, passage -> passage.point).values(), fullest)
                    .forEach(passage -> shares.add(passage.share));
        }
        return ClassShare.total(
                shares, points.stream().map(point -> point.classes).toList());
    }

    private static long sum(List<Passage> view, ToLongFunction<ClassCounts> figure) {
        return view.stream().mapToLong(passage -> passage.share.sum(figure)).sum();
    }
}
