package org.ibscope.analysis.points;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.ibscope.analysis.qos.traffic.Groups;
import org.jspecify.annotations.Nullable;

/**
 * Decides which captures hold the same packets, and not those of another run of the same test.
 *
 * <p>A random PSN or changing IP IDs prove it. Without them, a script or a simulator sends the same bytes in every run, and
 * only the time speaks for it. Then the pair of captures is believed unless something speaks against it.
 */
final class Pairs {
    /** A direction is compared with so many others that have the same packets, the nearest in time. */
    private static final int NEIGHBOURS = 16;

    private final Map<Point, Integer> positions = new HashMap<>();
    private final Map<Long, Evidence> byPair = new TreeMap<>();

    /** What speaks for and against two captures being of one run. */
    private static final class Evidence {
        final List<Match> proven = new ArrayList<>();
        final List<Match> unproven = new ArrayList<>();
        boolean isContradicted;

        @Nullable
        Pair verdict() {
            long clockOffset = proven.isEmpty() ? 0 : proven.getFirst().offset();
            List<Match> matches = new ArrayList<>(proven);
            for (Match match : unproven) {
                if (match.agreesWith(clockOffset)) {
                    matches.add(match);
                }
            }
            if (matches.isEmpty()) {
                return null;
            }
            Pair pair = new Pair(matches);
            // Only a switch or router could have marked them differently, and none is passed in no time.
            boolean isTwoRuns = proven.isEmpty() && (isContradicted || (pair.differsInMarking() && !pair.showsPath()));
            return isTwoRuns ? null : pair;
        }
    }

    private Pairs() {}

    /** In the order of the captures. */
    static List<Pair> of(List<Point> points) {
        Pairs search = new Pairs();
        List<Trail> trails = new ArrayList<>();
        for (Point point : points) {
            search.positions.put(point, search.positions.size());
            trails.addAll(point.trails);
        }
        for (List<Trail> namesakes : Groups.by(trails, trail -> trail.lane).values()) {
            if (namesakes.size() > 1) {
                search.compare(namesakes);
            }
        }
        List<Pair> pairs = new ArrayList<>();
        for (Evidence evidence : search.byPair.values()) {
            Pair pair = evidence.verdict();
            if (pair != null) {
                pairs.add(pair);
            }
        }
        return pairs;
    }

    /** Only trails with a packet in common are compared, so a thousand runs of one test are not each held against each. */
    private void compare(List<Trail> namesakes) {
        namesakes.sort(Comparator.comparingLong(trail -> trail.firstTime));
        LongObjectHashMap<Deque<Trail>> byPacket = new LongObjectHashMap<>();
        for (Trail trail : namesakes) {
            Set<Trail> candidates = new LinkedHashSet<>();
            for (int i = 0; i < trail.samples.size(); i++) {
                long packet = trail.samples.fingerprint(i);
                Deque<Trail> holders = byPacket.get(packet);
                if (holders == null) {
                    holders = new ArrayDeque<>(2);
                    byPacket.put(packet, holders);
                }
                candidates.addAll(holders);
                holders.addLast(trail);
                if (holders.size() > NEIGHBOURS) {
                    holders.removeFirst();
                }
            }
            for (Trail candidate : candidates) {
                if (position(candidate) < position(trail)) {
                    compare(candidate, trail);
                } else if (position(candidate) > position(trail)) {
                    compare(trail, candidate);
                }
            }
        }
    }

    private void compare(Trail first, Trail second) {
        Evidence evidence = byPair.computeIfAbsent(
                (long) position(first) * positions.size() + position(second), _ -> new Evidence());
        List<Match.Twin> alike = first.samples.beside(second.samples);
        evidence.isContradicted |= alike.stream().anyMatch(Match.Twin::isContradiction);
        Match match = Match.of(first, second, alike);
        if (match != null) {
            (match.isProof() ? evidence.proven : evidence.unproven).add(match);
        }
    }

    private int position(Trail trail) {
        return requireNonNull(positions.get(trail.point));
    }
}
