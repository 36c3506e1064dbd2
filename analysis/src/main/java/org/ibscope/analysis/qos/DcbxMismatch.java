package org.ibscope.analysis.qos;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.qos.link.DcbxLinks;
import org.ibscope.analysis.qos.link.DcbxPort;
import org.ibscope.dissect.model.Severity;

final class DcbxMismatch extends Rule {
    DcbxMismatch() {
        super(
                "qos.dcbx-mismatch",
                Severity.WARNING,
                Scope.CAPTURE,
                "The ends of a link disagree in DCBX, and neither is willing",
                """
                PFC protects a priority only if both ends enable it and sort packets into it alike. A willing port \
                takes its peer's setting, so only two unwilling ones are compared, by their last LLDP frames. ETS \
                shares may differ. Where a capture interface holds more than two ports, none are paired.""");
    }

    @Override
    public void watch(Analysis analysis) {
        DcbxLinks.of(analysis);
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        for (List<DcbxPort> link : DcbxLinks.of(analysis).links()) {
            if (link.size() == 2 && !link.get(0).isWilling() && !link.get(1).isWilling()) {
                compare(link.get(0), link.get(1), report);
            }
        }
    }

    private void compare(DcbxPort one, DcbxPort other, Consumer<Finding> report) {
        DcbxPort.Pfc first = one.pfc();
        DcbxPort.Pfc second = other.pfc();
        if (first == null || second == null) {
            return;
        }
        List<String> differences = new ArrayList<>();
        if (!first.lossless().equals(second.lossless())) {
            differences.add(one + " has PFC on " + Remedies.priorities(first.lossless()) + ", but " + other + " on "
                    + Remedies.priorities(second.lossless()));
        }
        Map<Integer, Integer> theirs = other.priorityOfDscp();
        one.priorityOfDscp().forEach((dscp, priority) -> {
            if (!theirs.getOrDefault(dscp, priority).equals(priority)) {
                differences.add(one + " gives DSCP " + dscp + " priority " + priority + ", but " + other + " priority "
                        + theirs.get(dscp));
            }
        });
        if (!one.rocePriorities().isEmpty()
                && !other.rocePriorities().isEmpty()
                && Collections.disjoint(one.rocePriorities(), other.rocePriorities())) {
            differences.add(one + " gives RoCE " + Remedies.priorities(one.rocePriorities()) + ", but " + other + " "
                    + Remedies.priorities(other.rocePriorities()));
        }
        if (!differences.isEmpty()) {
            report.accept(finding(
                            new Occurrences().add(first.frame(), 1).add(second.frame(), 1),
                            differences.getFirst() + ", and neither is willing to adapt.")
                    .evidence(
                            differences.stream().skip(1).map(line -> line + ".").toList())
                    .fix("Configure both ends alike, or let the host follow the switch.")
                    .command("lldptool -T -i IF -V PFC willing=yes")
                    .build());
        }
    }
}
