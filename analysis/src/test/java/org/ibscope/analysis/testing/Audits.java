package org.ibscope.analysis.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ibscope.analysis.audit.Toolkit;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.testing.Captures;

/** Audits capture files in memory, with every rule. */
public final class Audits {
    private Audits() {}

    public static List<Finding> findings(byte[] file, Object... settings) {
        Analysis analysis = Analysis.forAudit(Toolkit.load().analyses(), settings);
        Captures.run(file, analysis);
        return analysis.conclude();
    }

    public static List<Finding> findings(String rule, byte[] file, Object... settings) {
        return findings(file, settings).stream()
                .filter(finding -> finding.rule().equals(rule))
                .toList();
    }

    /** Asserts that a rule fires exactly once, with this severity. */
    public static Finding fires(String rule, Severity severity, byte[] file, Object... settings) {
        List<Finding> found = findings(rule, file, settings);
        assertThat(found).as(rule).hasSize(1);
        assertThat(found.getFirst().severity()).as(rule).isEqualTo(severity);
        return found.getFirst();
    }

    public static void silent(String rule, byte[] file, Object... settings) {
        assertThat(findings(rule, file, settings)).isEmpty();
    }

    /** The warnings and errors. */
    public static List<Finding> alarms(byte[] file, Object... settings) {
        return findings(file, settings).stream()
                .filter(finding -> finding.severity() != Severity.NOTE)
                .toList();
    }
}
