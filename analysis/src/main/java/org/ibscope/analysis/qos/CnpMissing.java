package org.ibscope.analysis.qos;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.ibscope.analysis.capture.Census;
import org.ibscope.analysis.connection.Marking;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.qos.link.Queueing;
import org.ibscope.analysis.qos.traffic.Cohort;
import org.ibscope.analysis.qos.traffic.Cohorts;
import org.ibscope.analysis.qos.traffic.Flow;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.analysis.qos.traffic.Side;
import org.ibscope.dissect.model.Severity;

final class CnpMissing extends Rule {
    private static final long TELLING_MARKS = 200;

    CnpMissing() {
        super(
                "qos.cnp-missing",
                Severity.WARNING,
                Scope.CAPTURE,
                "Switches mark congestion, but the receiver sends no CNP",
                """
                A receiver answers CE marks with CNPs, which make the sender slow down. Without them queues grow \
                until PFC pauses or packets drop. It takes 200 marks, the way back in the capture, and no CNP at \
                all from that receiver; fewer marks, or samples, are a note. Sixty marks to one CNP is normal. \
                Soft-RoCE sends none, and a mirror may leave out their class.""");
    }

    @Override
    public void watch(Analysis analysis) {
        Cohorts.of(analysis);
        Queueing.of(analysis);
        Census.of(analysis);
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        Cohorts cohorts = Cohorts.of(analysis);
        Set<Host> notifying = Groups.sorted(cohorts.cnps(), Flow::from);
        List<Flow> unanswered = new ArrayList<>();
        for (Cohort cohort : cohorts.all()) {
            for (Side side : cohort.sides()) {
                if (side.ecn(Marking.CE) > 0
                        && !notifying.contains(side.to())
                        && !cohort.opposite(side).flows().isEmpty()
                        && !cohort.marksItself(side)) {
                    unanswered.addAll(side.flows());
                }
            }
        }
        unanswered.removeIf(flow -> flow.ecn(Marking.CE) == 0);
        // A sampler can miss every one of the far rarer CNPs.
        boolean isWhole = Census.of(analysis).sampled().isEmpty();
        Map<Boolean, List<Flow>> byCertainty = new TreeMap<>();
        for (List<Flow> received : Groups.by(unanswered, Flow::to).values()) {
            byCertainty
                    .computeIfAbsent(isWhole && marks(received).count() >= TELLING_MARKS, _ -> new ArrayList<>())
                    .addAll(received);
        }
        for (Map.Entry<Boolean, List<Flow>> group : byCertainty.entrySet()) {
            report.accept(describe(Queueing.of(analysis), group.getValue(), group.getKey()));
        }
    }

    private static Occurrences marks(List<Flow> flows) {
        Occurrences marks = new Occurrences();
        flows.forEach(flow -> marks.add(flow.firstFrame(), flow.ecn(Marking.CE)));
        return marks;
    }

    private Finding describe(Queueing queueing, List<Flow> flows, boolean isCertain) {
        Occurrences marks = marks(flows);
        Finding.Builder finding = finding(
                        marks,
                        Words.list(Groups.sorted(flows, Flow::to)) + " received "
                                + Words.count(marks.count(), "CE mark") + " and sent no CNP.")
                .evidence(
                        "The marks are among " + Words.count(Flow.frames(flows).count(), "packet") + " from "
                                + Words.list(Groups.sorted(flows, Flow::from))
                                + ", which begin at the frames below; ip.ecn == 3 selects them.");
        if (!isCertain) {
            return finding.severity(Severity.NOTE)
                    .evidence("It takes " + TELLING_MARKS
                            + " marks at one receiver, without sampling, to show that notification is off.")
                    .build();
        }
        finding.fix(
                "Turn notification on at the receiver, where np_cnp_sent should rise with np_ecn_marked_roce_packets. If it does already, the mirror leaves out the CNPs' class.");
        Groups.sorted(flows, flow -> queueing.priority(flow.dscp()))
                .forEach(priority -> finding.command(Remedies.enableEcn("roce_np", priority)));
        return finding.build();
    }
}
