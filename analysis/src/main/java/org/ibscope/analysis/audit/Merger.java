package org.ibscope.analysis.audit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Places;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.peers.Habit;
import org.ibscope.analysis.peers.OddHost;
import org.ibscope.analysis.points.Overlap;
import org.ibscope.analysis.points.PathFindings;
import org.jspecify.annotations.Nullable;

/** Makes one list of the findings of many captures, in which each cause stands once. */
final class Merger {
    private final Overlap overlap;
    private final PathFindings paths;
    private final List<List<Finding>> events = new ArrayList<>();
    /** By capture and subject, the sets of findings in {@link #events} that it has one in. */
    private final Map<List<Object>, List<List<Finding>>> bySubject = new HashMap<>();

    private Merger(Overlap overlap) {
        this.overlap = overlap;
        paths = overlap.findings();
    }

    /** Worst first. Their places are whole captures. */
    static List<Finding> merge(List<Examined> captures, Overlap overlap) {
        Merger merger = new Merger(overlap);
        List<Habit> habits = new ArrayList<>();
        for (Examined capture : captures) {
            Examined.Traces traces = requireNonNull(capture.traces());
            habits.addAll(traces.habits());
            merger.add(capture.findings(), capture.summary().file(), traces.hosts());
        }
        List<Finding> findings = new ArrayList<>(merger.paths.rewrites());
        findings.addAll(new OddHost().across(habits));
        for (List<Finding> alike :
                Wording.alike(merger.events.stream().map(merger::once).toList())) {
            findings.add(summed(alike));
        }
        findings.sort(Finding.WORST_FIRST);
        return findings;
    }

    private void add(List<Finding> all, String capture, List<Host> hosts) {
        // The hosts of all captures are compared anew.
        List<Finding> findings = new ArrayList<>(all);
        findings.removeIf(finding -> finding.rule().equals(OddHost.ID));
        if (!overlap.isShared(capture)) {
            findings.forEach(finding -> events.add(List.of(finding)));
            return;
        }
        List<Wording.Named> named = Wording.hostsNamed(findings, hosts);
        for (int i = 0; i < findings.size(); i++) {
            add(findings.get(i), capture, named.get(i));
        }
    }

    private void add(Finding finding, String capture, Wording.Named named) {
        if (paths.supersedes(finding, capture, named.anywhere())) {
            return;
        }
        // A finding about many hosts names only some, and those in its evidence.
        List<String> hosts = named.inMessage().isEmpty() ? named.anywhere() : named.inMessage();
        Object subject = hosts.isEmpty()
                ? Wording.gist(finding)
                : List.of(finding.rule(), named.inMessage(), finding.commands());
        // What is wrong with a capture itself is its own, whatever traffic it shares.
        List<Finding> same =
                finding.rule().startsWith("capture.") ? null : seenElsewhere(finding, capture, subject, hosts);
        if (same == null) {
            same = new ArrayList<>();
            events.add(same);
        }
        same.add(finding);
        bySubject
                .computeIfAbsent(List.of(capture, subject), _ -> new ArrayList<>())
                .add(same);
    }

    /** The same events, in captures that hold the same packets of these hosts. Equal words are preferred. */
    private @Nullable List<Finding> seenElsewhere(Finding finding, String capture, Object subject, List<String> hosts) {
        List<Finding> best = null;
        for (Map.Entry<String, Set<String>> shared :
                overlap.hostsSharedWithEarlier(capture).entrySet()) {
            if (shared.getValue().containsAll(hosts)) {
                for (List<Finding> same : bySubject.getOrDefault(List.of(shared.getKey(), subject), List.of())) {
                    if (!file(same.getLast()).equals(capture)) {
                        if (saysTheSame(same.getFirst(), finding)) {
                            return same;
                        }
                        best = best == null ? same : best;
                    }
                }
            }
        }
        return best;
    }

    private static boolean saysTheSame(Finding one, Finding other) {
        return one.message().equals(other.message())
                || Wording.withoutAmounts(one.message()).equals(Wording.withoutAmounts(other.message()));
    }

    private static String file(Finding finding) {
        return finding.places().getFirst().file();
    }

    /** The same events from several points count once, as the point that saw the most tells them. */
    private Finding once(List<Finding> views) {
        if (!overlap.isShared(file(views.getFirst()))) {
            return views.getFirst();
        }
        Finding fullest =
                Collections.max(views, Comparator.comparing(Finding::severity).thenComparingLong(Finding::count));
        Places places = new Places().addAll(fullest.places());
        Map<String, String> otherWords = new LinkedHashMap<>();
        for (Finding view : views) {
            places.addAll(view.places());
            if (!saysTheSame(view, fullest)) {
                otherWords.putIfAbsent(
                        Wording.withoutAmounts(view.message()), "In " + file(view) + ": " + view.message());
            }
        }
        Finding merged = fullest.at(places.list());
        List<String> evidence = new ArrayList<>(paths.placesOfLoss(merged));
        evidence.addAll(fullest.evidence());
        evidence.addAll(Words.firstLines(otherWords.values()));
        return merged.reworded(merged.message(), evidence);
    }

    /** The same words about other packets add up. */
    private static Finding summed(List<Finding> alike) {
        if (alike.size() == 1) {
            return alike.getFirst();
        }
        Finding worst = Collections.min(alike, Finding.WORST_FIRST);
        Places places = new Places().addAll(worst.places());
        alike.forEach(finding -> places.addAll(finding.places()));
        long count = alike.stream().mapToLong(Finding::count).sum();
        List<Finding.Place> all = places.list();
        List<String> evidence = new ArrayList<>(worst.evidence());
        evidence.add("These figures are from " + file(worst) + ". In " + Words.count(all.size(), "capture")
                + " it happened " + Words.times(count) + ".");
        return new Finding(
                worst.rule(),
                worst.severity(),
                count,
                worst.frames(),
                alike.stream().mapToLong(Finding::nanosLost).sum(),
                worst.message(),
                evidence,
                worst.fix(),
                worst.commands(),
                all);
    }
}
