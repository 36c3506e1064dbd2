package org.ibscope.cli.tui.state;

import java.util.List;
import java.util.Set;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Words;
import org.ibscope.cli.report.AuditText;
import org.ibscope.cli.term.Grid;
import org.ibscope.cli.term.Style;
import org.ibscope.dissect.model.Severity;

/** The audit's findings, worst first. */
record FindingListing(List<Finding> findings, Set<String> frameRules) implements Listing {
    @Override
    public int size() {
        return findings.size();
    }

    @Override
    public List<String> table(int from, int to) {
        Grid grid = new Grid("Severity", "Rule", ">Count", "Finding");
        for (Finding finding : findings.subList(from, to)) {
            grid.row(finding.severity(), finding.rule(), Words.number(finding.count()), finding.message());
        }
        return grid.render("", Style.PLAIN).lines().toList();
    }

    @Override
    public Severity severity(int index) {
        return findings.get(index).severity();
    }

    @Override
    public String details(int index, int width) {
        return AuditText.finding(findings.get(index), Style.PLAIN, width);
    }

    /** A finding names only its first frames. If it is its rule's only one, the frames that the rule flagged join them. */
    @Override
    public String filter(int index) {
        Finding finding = findings.get(index);
        boolean isAlone = findings.stream()
                        .filter(other -> other.rule().equals(finding.rule()))
                        .count()
                == 1;
        String named = Clauses.frames(finding.frames());
        return isAlone
                        && frameRules.contains(finding.rule())
                        && finding.frames().size() == Occurrences.FRAMES_KEPT
                ? Clauses.rule(finding.rule()) + " || " + named
                : named;
    }

    @Override
    public int firstFrame(int index) {
        return findings.get(index).frames().getFirst().intValue();
    }

    @Override
    public String hint(int index) {
        Finding finding = findings.get(index);
        boolean isPartial = finding.frames().size() == Occurrences.FRAMES_KEPT
                && finding.count() > Occurrences.FRAMES_KEPT
                && !filter(index).startsWith(Clauses.RULE);
        return isPartial
                ? "The first " + Occurrences.FRAMES_KEPT + " only; Esc shows the frames around them"
                : "Esc shows the frames around it, c its connection";
    }
}
