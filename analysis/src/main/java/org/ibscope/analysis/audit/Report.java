package org.ibscope.analysis.audit;

import java.util.ArrayList;
import java.util.List;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.points.Comparison;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.qos.summary.ClassTable;
import org.ibscope.dissect.model.Severity;

/**
 * An audit's result. The findings stand worst first.
 *
 * @param accepted findings that the policy accepts, which count towards no verdict
 * @param comparisons the pairs of captures that share packets
 * @param unreadable files of which nothing could be read
 * @param skipped files in folders that are not captures
 * @param hidden how many findings a filter left out
 */
public record Report(
        List<CaptureSummary> captures,
        List<Finding> findings,
        List<Accepted> accepted,
        ClassTable classes,
        List<Comparison> comparisons,
        List<Unreadable> unreadable,
        List<String> skipped,
        long hidden) {
    /** A file, and why it could not be read. */
    public record Unreadable(String file, String problem) {}

    /** A finding, with the policy's reason for living with it. */
    public record Accepted(Finding finding, String reason) {}

    /** Sets apart the findings that a policy accepts. */
    public static Report of(List<CaptureSummary> captures, List<Finding> all, ClassTable classes, Policy policy) {
        List<Finding> findings = new ArrayList<>();
        List<Accepted> accepted = new ArrayList<>();
        for (Finding finding : all) {
            Policy.Acceptance acceptance = policy.acceptanceOf(finding.rule());
            if (acceptance == null) {
                findings.add(finding);
            } else {
                accepted.add(new Accepted(finding, acceptance.reason()));
            }
        }
        return new Report(captures, findings, accepted, classes, List.of(), List.of(), List.of(), 0);
    }

    /** Whether frame numbers need a file's name beside them. */
    public boolean hasManyFiles() {
        return captures.size() + unreadable.size() + skipped.size() > 1
                || (!captures.isEmpty() && captures.getFirst().parts().size() > 1);
    }

    public long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    public boolean reaches(Severity threshold) {
        return findings.stream().anyMatch(finding -> finding.severity().compareTo(threshold) >= 0);
    }
}
