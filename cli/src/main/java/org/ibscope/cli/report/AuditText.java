package org.ibscope.cli.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ibscope.analysis.audit.Report;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Words;
import org.ibscope.cli.term.Prose;
import org.ibscope.cli.term.Style;
import org.ibscope.dissect.model.Severity;
import org.jspecify.annotations.Nullable;

/** An audit for reading: a verdict that fits one screen, then each finding with its evidence and fix. */
public final class AuditText {
    private static final int VERDICT_LINES = 14;
    private static final int FINDINGS_PER_RULE = 5;
    private static final int PLACES_SHOWN = 3;

    private final Report report;
    private final Style style;
    private final FileNames names;
    private final StringBuilder text = new StringBuilder();

    /** What the findings of one group share. */
    public record Heading(Severity severity, String rule) {
        // Written out, since linking a record's own would add a tenth to a short audit.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Heading that && severity == that.severity && rule.equals(that.rule);
        }

        @Override
        public int hashCode() {
            return rule.hashCode();
        }
    }

    private AuditText(Report report, Style style) {
        this.report = report;
        this.style = style;
        names = FileNames.of(report);
    }

    public static String render(Report report, Style style) {
        return new AuditText(report, style).render();
    }

    private String render() {
        text.append(CaptureText.captures(report, names));
        Map<Heading, List<Finding>> byRule = byRule(report);
        verdict(byRule);
        text.append(CaptureText.comparisons(report.comparisons(), names, style));
        text.append(ClassText.render(report.classes(), style));
        byRule.values().forEach(this::details);
        accepted();
        return text.toString();
    }

    /** The findings in groups, worst first. */
    public static Map<Heading, List<Finding>> byRule(Report report) {
        return report.findings().stream()
                .collect(Collectors.groupingBy(
                        f -> new Heading(f.severity(), f.rule()), LinkedHashMap::new, Collectors.toList()));
    }

    /** {@code 1 error and 2 warnings}, or {@code nothing wrong found}. */
    public static String verdict(Report report) {
        List<String> counts = new ArrayList<>();
        for (Severity severity : List.of(Severity.ERROR, Severity.WARNING, Severity.NOTE)) {
            if (report.count(severity) > 0) {
                counts.add(Words.count(report.count(severity), severity.toString()));
            }
        }
        String allWell = report.hidden() == 0 ? "nothing wrong found" : "nothing wrong matches";
        String verdict = report.reaches(Severity.WARNING)
                ? Words.list(counts)
                : counts.isEmpty() ? allWell : allWell + ", " + counts.getFirst();
        String accepted = report.accepted().isEmpty()
                ? ""
                : "; " + Words.number(report.accepted().size()) + " accepted";
        return verdict
                + accepted
                + (report.hidden() == 0 ? "" : "; the filter hides " + Words.count(report.hidden(), "finding"));
    }

    private void verdict(Map<Heading, List<Finding>> byRule) {
        text.append('\n').append(style.bold("Verdict: " + verdict(report))).append('\n');
        int ruleWidth = byRule.keySet().stream()
                .mapToInt(heading -> heading.rule().length())
                .max()
                .orElse(0);
        byRule.values().stream().limit(VERDICT_LINES).forEach(findings -> {
            Finding worst = findings.getFirst();
            String more = findings.size() == 1 ? "" : " (+" + (findings.size() - 1) + ")";
            text.append("  ")
                    .append(style.paint(
                            worst.severity(), Prose.pad(worst.severity().toString(), 9)))
                    .append(Prose.pad(worst.rule(), ruleWidth + 2));
            text.append(Prose.shorten(
                            Prose.printable(names.shorten(worst.message())),
                            Prose.WIDTH - ruleWidth - 13 - more.length()))
                    .append(more)
                    .append('\n');
        });
        if (byRule.size() > VERDICT_LINES) {
            text.append("  and ")
                    .append(Words.count(byRule.size() - VERDICT_LINES, "more rule"))
                    .append('\n');
        }
    }

    private void details(List<Finding> findings) {
        findings.stream()
                .limit(FINDINGS_PER_RULE)
                .forEach(finding -> text.append('\n')
                        .append(finding(finding, style, Prose.WIDTH, report.hasManyFiles() ? names : null)));
        if (findings.size() > FINDINGS_PER_RULE) {
            text.append("\n  ")
                    .append(Words.number(findings.size() - FINDINGS_PER_RULE))
                    .append(" more of ")
                    .append(findings.getFirst().rule())
                    .append(" are in --json.\n");
        }
    }

    private void accepted() {
        if (!report.accepted().isEmpty()) {
            text.append('\n').append(style.bold("Accepted by the policy")).append('\n');
            acceptances(report).forEach(line -> text.append(Prose.wrap("  ", line)));
        }
    }

    /** A line for each rule whose findings the policy accepts. */
    public static List<String> acceptances(Report report) {
        Map<String, List<Report.Accepted>> byRule = new LinkedHashMap<>();
        for (Report.Accepted accepted : report.accepted()) {
            byRule.computeIfAbsent(accepted.finding().rule(), _ -> new ArrayList<>())
                    .add(accepted);
        }
        List<String> lines = new ArrayList<>();
        byRule.forEach((rule, all) -> lines.add(rule + " (" + Words.count(all.size(), "finding") + "): "
                + all.getFirst().reason()));
        return lines;
    }

    /** One finding in full. */
    public static String finding(Finding finding, Style style, int width) {
        return finding(finding, style, width, null);
    }

    /** {@code files} is null where there is only one, which needs no naming. */
    private static String finding(Finding finding, Style style, int width, @Nullable FileNames files) {
        FileNames names = files == null ? FileNames.WHOLE : files;
        StringBuilder text = new StringBuilder(
                        style.paint(finding.severity(), finding.severity() + " " + finding.rule()))
                .append('\n');
        text.append(Prose.wrap("  ", names.shorten(finding.message()), width));
        finding.evidence().forEach(line -> text.append(Prose.wrap("  - ", names.shorten(line), width)));
        if (files != null) {
            text.append(places(finding, names, width));
        } else if (!finding.frames().isEmpty()) {
            text.append(Prose.wrap("  Frames: ", frames(finding, finding.frames()), width));
        }
        if (!finding.fix().isEmpty()) {
            text.append(Prose.wrap("  Fix: ", finding.fix(), width));
        }
        finding.commands()
                .forEach(command -> text.append("      ")
                        .append(style.bold(Prose.printable(command)))
                        .append('\n'));
        return text.toString();
    }

    private static String places(Finding finding, FileNames names, int width) {
        StringBuilder text = new StringBuilder();
        List<Finding.Place> places = finding.places();
        int shown = Math.min(places.size(), PLACES_SHOWN);
        for (Finding.Place place : places.subList(0, shown)) {
            String file = names.shorten(place.file());
            text.append(
                    place.frames().isEmpty()
                            ? Prose.wrap("  In: ", file, width)
                            : Prose.wrap("  Frames: ", frames(finding, place.frames()) + " in " + file, width));
        }
        if (shown < places.size()) {
            text.append("  --json has those in ")
                    .append(Words.count(places.size() - shown, "more file"))
                    .append(".\n");
        }
        return text.toString();
    }

    /** Those of one of a finding's places: {@code 12, 14, 15, ...}. */
    public static String frames(Finding finding, List<Long> frames) {
        return frames.stream().map(String::valueOf).collect(Collectors.joining(", "))
                + (finding.count() > Occurrences.FRAMES_KEPT ? ", ..." : "");
    }
}
