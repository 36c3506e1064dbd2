package org.ibscope.analysis.qos;

import java.util.List;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.qos.traffic.Cohort;
import org.ibscope.analysis.qos.traffic.Flow;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.analysis.qos.traffic.PathRequest;
import org.ibscope.analysis.qos.traffic.PathRequests;
import org.ibscope.analysis.qos.traffic.Side;
import org.ibscope.dissect.model.Severity;

final class Remarked extends MarkingRule<Severity> {
    private static final String FIX =
            "Have every switch port on the path trust DSCP, and look for an ACL or policer that rewrites it. A tunnel must inherit the inner DSCP. If this was captured at the sender, its driver forces a traffic class.";

    Remarked() {
        super("qos.remarked", Severity.WARNING, "The DSCP is rewritten on the way", """
                A REQ's body cannot be changed without breaking its ICRC, but its IP header can, so a difference \
                between the two proves a rewrite. So does a connection whose DSCP changes. The ECN bits are not \
                compared. The usual cause is a switch port that does not trust DSCP.""");
    }

    /** Whether this rule accounts for a flow's DSCP. */
    static boolean explains(Cohort cohort, Side side, Flow flow) {
        PathRequest path = cohort.primaryPath();
        return hasChanged(cohort, side, flow)
                || (path != null && path.isRemarked() && path.headerTos() >> 2 == flow.dscp());
    }

    private static boolean hasChanged(Cohort cohort, Side side, Flow flow) {
        boolean hasMigrated =
                cohort.paths().size() > 1 && cohort.paths().stream().anyMatch(path -> path.dscp() == flow.dscp());
        return !cohort.isDatagram()
                && !hasMigrated
                && flow.dscp() != side.flows().getFirst().dscp();
    }

    @Override
    void inspect(Analysis analysis, Cohort cohort, Culprits<Severity> culprits) {
        for (Side side : cohort.sides()) {
            for (Flow flow : side.flows()) {
                if (hasChanged(cohort, side, flow)) {
                    culprits.add(
                            severity(),
                            cohort,
                            flow,
                            "DSCP " + side.flows().getFirst().dscp() + " changed to " + flow.dscp()
                                    + " in mid-connection");
                }
            }
        }
    }

    @Override
    Finding.Builder describe(Analysis analysis, Severity severity, Culprits.Group group) {
        return group.describe(this::finding)
                .evidence("It changed on " + group.connections() + ", towards "
                        + Words.list(Groups.sorted(group.flows(), Flow::to))
                        + ". The frames below are the first with the new DSCP.")
                .fix(FIX);
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        super.conclude(analysis, report);
        PathRequests paths = PathRequests.of(analysis);
        List<PathRequest> rewritten = paths.where(
                r -> r.isRemarked() && !Expectations.isCorrection(Policy.of(analysis), r, r.headerTos() >> 2));
        if (!rewritten.isEmpty()) {
            List<String> lines = Groups.lines(
                    rewritten,
                    r -> "DSCP " + r.dscp() + " (TOS " + r.trafficClass() + ") became DSCP " + (r.headerTos() >> 2));
            report.accept(finding(
                            paths.frames(rewritten),
                            lines.getFirst() + " between " + Words.list(Groups.sorted(rewritten, PathRequest::from))
                                    + " and the capture point.")
                    .evidence("The REQ's body has the first value and its own IP header the second.")
                    .evidence(lines.stream().skip(1).map(line -> line + ".").toList())
                    .fix(FIX)
                    .build());
        }
    }
}
