package org.ibscope.analysis.points;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.ibscope.dissect.model.Address;
import org.jspecify.annotations.Nullable;

/** Two captures, and the directions that both hold. */
final class Pair {
    final Point first;
    final Point second;
    /** By the trail in the first capture. */
    private final Map<Trail, Match> matches = new LinkedHashMap<>();

    Pair(List<Match> all) {
        first = all.getFirst().first().point;
        second = all.getFirst().second().point;
        all.forEach(match -> matches.put(match.first(), match));
    }

    /** Makes one connection of each that both hold. */
    void join() {
        for (Match match : ofConnections()) {
            requireNonNull(match.first().passage).join(requireNonNull(match.second().passage));
        }
    }

    boolean differsInMarking() {
        return matches.values().stream()
                .flatMap(match -> match.twins().stream())
                .anyMatch(twin -> !twin.first().isMarkedLike(twin.second()));
    }

    /** Whether hop limits or round trips show that packets travel from one capture point to the other, and answers back. */
    boolean showsPath() {
        for (Match match : ofConnections()) {
            Match back = back(match);
            int order = match.order(back);
            if (order != 0 && (back == null || back.order(match) == -order || match.orderByHops() != 0)) {
                return true;
            }
        }
        return false;
    }

    /** The addresses whose packets both captures hold. */
    Set<String> hosts() {
        Set<Address> hosts = new HashSet<>();
        for (Trail trail : matches.keySet()) {
            hosts.add(trail.lane.from());
            hosts.add(trail.lane.to());
        }
        return hosts.stream().map(Address::toString).collect(Collectors.toSet());
    }

    private List<Match> ofConnections() {
        return matches.values().stream()
                .filter(match -> match.first().passage != null && match.second().passage != null)
                .toList();
    }

    List<Changes> changes() {
        List<Match> all = ofConnections();
        // A short connection may not show which way it goes, but all from one host to another go the same way.
        Map<List<Address>, Integer> votes = new HashMap<>();
        for (Match match : all) {
            votes.merge(route(match), match.order(back(match)), Integer::sum);
        }
        List<Change> changes = new ArrayList<>();
        for (Match match : all) {
            int order = votes.getOrDefault(route(match), 0);
            Match back = back(match);
            Match reversed = match.reversed();
            changes.addAll(Rewrites.of(order < 0 ? reversed : match, order != 0));
            changes.addAll(Losses.of(match, back, order));
            changes.addAll(Losses.of(reversed, back == null ? null : back.reversed(), -order));
        }
        for (Match match : matches.values()) {
            if (match.first().passage == null && match.second().passage == null) {
                Match back = back(match);
                changes.addAll(CmLosses.of(match, back));
                changes.addAll(CmLosses.of(match.reversed(), back == null ? null : back.reversed()));
            }
        }
        return Changes.of(changes);
    }

    private static List<Address> route(Match match) {
        return List.of(match.first().lane.from(), match.first().lane.to());
    }

    private @Nullable Match back(Match match) {
        return match.first().opposite == null ? null : matches.get(match.first().opposite);
    }

    Comparison comparison(List<Changes> changes) {
        long connections = ofConnections().stream()
                .map(match -> requireNonNull(match.first().passage).root())
                .distinct()
                .count();
        long[] offsets =
                matches.values().stream().mapToLong(Match::offset).sorted().toArray();
        return new Comparison(
                first.name,
                second.name,
                connections,
                offsets[offsets.length / 2],
                changes.stream().map(Changes::difference).toList());
    }
}
