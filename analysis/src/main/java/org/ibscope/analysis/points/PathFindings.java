package org.ibscope.analysis.points;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Places;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.dissect.model.Severity;

/** Words the changes between capture points. A rewrite is a finding; a loss already is one, and gains its place. */
public final class PathFindings {
    private static final String REMARKED = "qos.remarked";
    private static final String ECN_ERASED = "qos.ecn-erased";

    /** What a rewritten DSCP looks like from one point, where the hosts get the blame. */
    private static final Set<String> SYMPTOMS = Set.of("qos.asymmetric", "qos.path-mismatch");

    private final List<Changes> rewrites = new ArrayList<>();
    private final Map<String, Lessons> byCapture = new HashMap<>();

    /** What the comparison says of one capture's own findings. */
    private static final class Lessons {
        /** By rule, the hosts whose packets reached it rewritten. */
        final Map<String, Set<String>> rewrittenSenders = new HashMap<>();
        /** Both ends of what reached it with another DSCP, and how many packets did. */
        final Set<String> remarkedEnds = new HashSet<>();

        long remarkedPackets;
        /** By frame, where the recovery there had its cause. */
        final Map<Long, String> causes = new HashMap<>();

        final Set<Long> misleading = new HashSet<>();

        void rewritten(Change change) {
            rewrittenSenders
                    .computeIfAbsent(rule(change), _ -> new HashSet<>())
                    .add(change.lane().from().toString());
            if (change.kind() == Comparison.Kind.REMARKED) {
                remarkedEnds.addAll(List.of(
                        change.lane().from().toString(), change.lane().to().toString()));
                remarkedPackets += change.packets();
            }
        }
    }

    PathFindings(List<Point> points, List<Changes> changes) {
        points.forEach(point -> lessons(point.name).misleading.addAll(point.misleading));
        for (Changes group : changes) {
            Comparison.Kind kind = group.first().kind();
            Lessons before = lessons(group.first().fileBefore());
            Lessons after = lessons(group.first().fileAfter());
            if (kind == Comparison.Kind.REMARKED || kind == Comparison.Kind.ECN_ERASED) {
                rewrites.add(group);
                for (Change change : group.all()) {
                    after.rewritten(change);
                    if (!change.isOrdered()) {
                        before.rewritten(change);
                    }
                }
            } else if (kind != Comparison.Kind.CONGESTED) {
                String line = line(group);
                for (Change change : group.all()) {
                    change.framesBefore().forEach(frame -> before.causes.putIfAbsent(frame, line));
                    change.framesAfter().forEach(frame -> after.causes.putIfAbsent(frame, line));
                }
            }
        }
    }

    private Lessons lessons(String capture) {
        return byCapture.computeIfAbsent(capture, _ -> new Lessons());
    }

    private static String rule(Change change) {
        return change.kind() == Comparison.Kind.REMARKED ? REMARKED : ECN_ERASED;
    }

    private static String line(Changes group) {
        return "Between " + group.first().fileBefore() + " and " + group.first().fileAfter() + ": "
                + group.difference().message();
    }

    /** Whether the comparison accounts for all of a capture's own finding, which mentions these hosts, and does it better. */
    public boolean supersedes(Finding finding, String capture, List<String> hosts) {
        Lessons lessons = lessons(capture);
        if (finding.rule().equals("transport.loss") || finding.rule().equals("transport.timeout")) {
            return finding.count() <= lessons.misleading.size() && lessons.misleading.containsAll(finding.frames());
        }
        if (hosts.isEmpty()) {
            return false;
        }
        if (SYMPTOMS.contains(finding.rule())) {
            return finding.count() <= lessons.remarkedPackets && lessons.remarkedEnds.containsAll(hosts);
        }
        Set<String> senders = lessons.rewrittenSenders.getOrDefault(finding.rule(), Set.of());
        return senders.contains(hosts.getFirst())
                && hosts.stream().allMatch(host -> senders.contains(host) || lessons.remarkedEnds.contains(host));
    }

    /** The lines that say between which captures a finding's packets were lost. */
    public List<String> placesOfLoss(Finding finding) {
        Set<String> lines = new LinkedHashSet<>();
        boolean isAboutLoss =
                finding.rule().startsWith("transport.") || finding.rule().startsWith("cm.");
        for (Finding.Place place : isAboutLoss ? finding.places() : List.<Finding.Place>of()) {
            for (Long frame : place.frames()) {
                String line = lessons(place.file()).causes.get(frame);
                if (line != null) {
                    lines.add(line);
                }
            }
        }
        return Words.firstLines(lines);
    }

    /** One finding for each kind of rewrite, however many pairs of captures show it. */
    public List<Finding> rewrites() {
        return Groups.by(
                        rewrites,
                        group -> List.of(
                                group.first().kind(),
                                group.first().before(),
                                group.first().after()))
                .values()
                .stream()
                .map(PathFindings::rewrite)
                .toList();
    }

    private static Finding rewrite(List<Changes> groups) {
        Change first = groups.getFirst().first();
        Places places = new Places();
        // Several pairs of captures may show the same packets.
        Map<List<Object>, Long> packets = new HashMap<>();
        Set<Passage> connections = new HashSet<>();
        Set<Set<String>> pairs = new HashSet<>();
        List<String> lines = new ArrayList<>();
        for (Changes group : groups) {
            for (Change change : group.all()) {
                places.add(change.fileAfter(), change.framesAfter()).add(change.fileBefore(), change.framesBefore());
                packets.merge(
                        List.of(requireNonNull(change.match().first().passage).root(), change.lane()),
                        change.packets(),
                        Math::max);
            }
            connections.addAll(group.connections());
            pairs.add(Set.of(group.first().fileBefore(), group.first().fileAfter()));
            lines.add(line(group));
        }
        boolean isDscp = first.kind() == Comparison.Kind.REMARKED;
        String what = !isDscp
                ? "The ECN bits are cleared"
                : first.isOrdered()
                        ? "DSCP " + first.before() + " is rewritten to " + first.after()
                        : "The same packets have DSCP " + first.before() + " and " + first.after();
        String where = pairs.size() == 1
                ? first.fileBefore() + " and " + first.fileAfter()
                : Words.number(pairs.size()) + " pairs of captures";
        List<String> evidence = new ArrayList<>(Words.firstLines(lines));
        if (isDscp && !first.isOrdered()) {
            evidence.add("Neither hop limits nor answers show which capture point the packets passed first.");
        }
        String fix = isDscp
                ? "Have every switch port between the two capture points trust DSCP, and look there for an ACL, a policer or a tunnel that rewrites it."
                : "Between the two capture points, look for a switch, router or tunnel that writes the whole TOS byte where it should set the DSCP alone.";
        return new Finding(
                        rule(first),
                        Severity.WARNING,
                        packets.values().stream().mapToLong(Long::longValue).sum(),
                        List.of(),
                        0,
                        what + " on " + Words.count(connections.size(), "connection") + ", between " + where + ".",
                        evidence,
                        fix,
                        List.of(),
                        List.of())
                .at(places.list());
    }
}
