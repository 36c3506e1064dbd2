package org.ibscope.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.ibscope.analysis.audit.Toolkit;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.PolicyWriter;
import org.ibscope.analysis.qos.summary.PolicyDraft;
import org.ibscope.cli.term.Console;
import org.ibscope.cli.term.Prose;
import org.ibscope.dissect.model.Severity;

/** {@code ibscope policy}: writes the policy that a known-good capture follows. */
final class PolicyCommand implements Command {
    private final Input input;

    PolicyCommand(Options options) {
        input = new Input(options, false);
    }

    @Override
    public int run(Console console) throws IOException {
        Toolkit toolkit = input.toolkit();
        Analysis analysis = Analysis.forAudit(toolkit.analyses());
        PolicyDraft draft = new PolicyDraft(analysis);
        return input.read(input.pipeline(toolkit, console).track(analysis), console, source -> {
            List<String> alarms = analysis.conclude().stream()
                    .filter(finding -> finding.severity() != Severity.NOTE)
                    .map(Finding::rule)
                    .distinct()
                    .toList();
            String name = Input.label(input.name());
            List<String> remarks = new ArrayList<>(List.of(
                    "The QoS policy that " + name + " follows. What the capture does not show is commented out.",
                    "To check another capture: ibscope audit --policy THIS-FILE --fail-on warning CAPTURE"));
            if (!alarms.isEmpty()) {
                String warning = name + " is not known to be good: its audit reports " + Words.list(alarms)
                        + ". Review the policy, which may make such faults the rule.";
                remarks.add(warning);
                console.tell(warning);
            }
            console.print(PolicyWriter.write(
                    draft.policy(),
                    remarks.stream()
                            .flatMap(remark -> Prose.wrap("", remark, Prose.WIDTH - "# ".length())
                                    .lines())
                            .toList()));
        });
    }
}
