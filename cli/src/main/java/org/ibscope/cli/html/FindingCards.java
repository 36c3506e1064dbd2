package org.ibscope.cli.html;

import java.util.List;
import org.ibscope.analysis.audit.Report;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Words;
import org.ibscope.cli.report.AuditText;
import org.ibscope.cli.report.FileNames;
import org.ibscope.cli.term.Prose;
import org.ibscope.dissect.model.Severity;

/** The verdict, and each finding with its evidence and fix. */
final class FindingCards {
    private static final int PER_RULE = 10;
    private static final int HEADLINE_LENGTH = 160;
    private static final int PLACES_SHOWN = 4;

    private final Report report;
    private final FileNames names;
    private final List<List<Finding>> groups;

    FindingCards(Report report, FileNames names) {
        this.names = names;
        this.report = report;
        groups = List.copyOf(AuditText.byRule(report).values());
    }

    void verdict(int bytes, Markup page) {
        boolean isPartial = !report.unreadable().isEmpty()
                || report.captures().stream().anyMatch(capture -> capture.problem() != null);
        String tone = report.reaches(Severity.ERROR)
                ? " error"
                : report.reaches(Severity.WARNING) || isPartial ? " warning" : "";
        page.open("section", "class", "verdict" + tone)
                .element("h2", "Verdict: " + AuditText.verdict(report))
                .open("table");
        int left = page.within(bytes, groups, this::headline);
        page.close().more(left, "in --json").close();
    }

    private void headline(List<Finding> group, Markup row) {
        Finding worst = group.getFirst();
        row.open("tr", "class", worst.severity())
                .open("td")
                .element("span", worst.severity().toString(), "class", "badge");
        row.element("a", worst.rule(), "class", "rule", "href", "#" + anchor(worst))
                .close();
        row.element(
                        "td",
                        Prose.shorten(names.shorten(worst.message()), HEADLINE_LENGTH)
                                + (group.size() == 1 ? "" : " (+" + Words.number(group.size() - 1) + ")"))
                .close();
    }

    private static String anchor(Finding finding) {
        return finding.severity() + "-" + finding.rule();
    }

    /** Each rule has an equal share of the room, so that the many findings of one cannot crowd out another's. */
    void details(int bytes, Markup page) {
        if (groups.isEmpty()) {
            return;
        }
        page.element("h2", "Findings");
        int left = page.within(bytes, groups, (group, section) -> {
            List<Finding> first = group.subList(0, Math.min(PER_RULE, group.size()));
            section.open("section", "id", anchor(group.getFirst()));
            int shown = first.size() - section.within(bytes / groups.size(), first, this::card);
            section.more(group.size() - shown, "of " + group.getFirst().rule() + " in --json")
                    .close();
        });
        page.more(left, "in --json");
    }

    private void card(Finding finding, Markup card) {
        card.open("article", "class", finding.severity());
        card.open("h3")
                .element("span", finding.severity().toString(), "class", "badge")
                .element("span", finding.rule(), "class", "rule")
                .close();
        card.element("p", names.shorten(finding.message())).open("ul");
        finding.evidence().forEach(line -> card.element("li", names.shorten(line)));
        card.close();
        places(finding, card);
        if (!finding.fix().isEmpty()) {
            card.open("p").element("b", "Fix: ").text(finding.fix()).close();
        }
        if (!finding.commands().isEmpty()) {
            card.open("pre");
            finding.commands().forEach(command -> card.text(command).literal("\n"));
            card.close();
        }
        card.close();
    }

    private void places(Finding finding, Markup card) {
        for (Finding.Place place : finding.places().stream().limit(PLACES_SHOWN).toList()) {
            String file = report.hasManyFiles() ? names.shorten(place.file()) : "";
            if (!place.frames().isEmpty()) {
                card.element(
                        "p",
                        "Frames: " + AuditText.frames(finding, place.frames()) + (file.isEmpty() ? "" : " in " + file),
                        "class",
                        "faint");
            } else if (!file.isEmpty()) {
                card.element("p", "In " + file, "class", "faint");
            }
        }
        card.more(finding.places().size() - PLACES_SHOWN, "of its files in --json");
    }
}
