package org.ibscope.analysis.qos;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.qos.link.DcbxLinks;
import org.ibscope.analysis.qos.link.DcbxPort;
import org.ibscope.analysis.qos.link.PauseTimer;
import org.ibscope.analysis.qos.link.Pauses;
import org.ibscope.analysis.qos.link.Queueing;
import org.ibscope.analysis.qos.traffic.Cohorts;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.dissect.model.Severity;
import org.jspecify.annotations.Nullable;

final class PfcPriority extends Rule {
    PfcPriority() {
        super("qos.pfc-priority", Severity.WARNING, Scope.CAPTURE, "PFC is on, but not for RoCE's priority", """
                DCBX or the pause frames themselves name priorities other than the one with most of the RoCE \
                traffic, which is then dropped when queues fill. Pause frames show only what was congested, so on \
                their word alone it is a note if other traffic uses the paused priority and RoCE lost nothing, and \
                it is silent if the policy calls both priorities lossless.""");
    }

    @Override
    public void watch(Analysis analysis) {
        Cohorts.of(analysis);
        Queueing.of(analysis);
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        DcbxLinks dcbx = DcbxLinks.of(analysis);
        Pauses pauses = Pauses.of(analysis);
        if (dcbx.lossless() == null && pauses.priorities().isEmpty()) {
            return;
        }
        Set<Integer> roce = RocePriorities.of(analysis, new Expectations(analysis)::needsPfc);
        long losses = Cohorts.of(analysis).all().stream()
                .mapToLong(each -> each.forward().losses() + each.reverse().losses())
                .sum();
        Finding.Builder finding = roce.isEmpty()
                ? null
                : dcbx.lossless() != null ? byDcbx(dcbx, roce) : byPauses(pauses, Policy.of(analysis), roce, losses);
        if (finding != null) {
            if (losses > 0) {
                finding.evidence("RoCE lost packets " + Words.times(losses)
                        + ", which shows in packet_seq_err or local_ack_timeout_err.");
            }
            report.accept(finding.fix(
                            "Enable PFC on RoCE's priority at both ends of every link, or move RoCE to a priority that has it.")
                    .build());
        }
    }

    private Finding.@Nullable Builder byDcbx(DcbxLinks dcbx, Set<Integer> roce) {
        Occurrences frames = new Occurrences();
        List<String> lines = new ArrayList<>();
        Set<Integer> wanted = new TreeSet<>(roce);
        for (DcbxPort port : dcbx.deciding()) {
            DcbxPort.Pfc pfc = port.pfc();
            if (pfc != null && !pfc.lossless().isEmpty() && Collections.disjoint(pfc.lossless(), roce)) {
                frames.add(pfc.frame(), 1);
                lines.add(port + " advertises PFC on " + Remedies.priorities(pfc.lossless()));
                wanted.addAll(pfc.lossless());
            }
        }
        return lines.isEmpty()
                ? null
                : Remedies.setPfc(
                        finding(frames, "RoCE uses " + Remedies.priorities(roce) + ", but " + lines.getFirst() + ".")
                                .evidence(lines.stream()
                                        .skip(1)
                                        .map(line -> line + ".")
                                        .toList()),
                        wanted);
    }

    private Finding.@Nullable Builder byPauses(Pauses pauses, Policy policy, Set<Integer> roce, long losses) {
        Set<Integer> paused = pauses.priorities();
        Set<Integer> wanted = new TreeSet<>(paused);
        wanted.addAll(roce);
        if (!Collections.disjoint(paused, roce)
                || (policy.lossless() != null && policy.lossless().containsAll(wanted))) {
            return null;
        }
        List<PauseTimer> timers = pauses.timers().stream()
                .filter(timer -> paused.contains(timer.priority()))
                .toList();
        Finding.Builder finding = finding(
                Occurrences.sum(timers.stream().map(PauseTimer::pauses).toList()),
                "RoCE uses " + Remedies.priorities(roce) + ", but "
                        + Words.list(Groups.sorted(timers, PauseTimer::port)) + " paused only "
                        + Remedies.priorities(paused) + ".");
        if (losses == 0 && paused.stream().anyMatch(pauses::carriesOtherTraffic)) {
            finding.severity(Severity.NOTE)
                    .evidence(
                            "Other traffic uses what was paused, and RoCE lost nothing, so RoCE's priority may simply not have been congested.");
        }
        return Remedies.setPfc(finding, wanted);
    }
}
