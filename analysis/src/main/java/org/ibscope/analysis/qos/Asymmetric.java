package org.ibscope.analysis.qos;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.qos.link.Queueing;
import org.ibscope.analysis.qos.traffic.Cohort;
import org.ibscope.analysis.qos.traffic.Flow;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Severity;
import org.jspecify.annotations.Nullable;

final class Asymmetric extends MarkingRule<Severity> {
    Asymmetric() {
        super("qos.asymmetric", Severity.WARNING, "The two directions of a connection use different priorities", """
                ACKs and READ responses travel in the other end's class. If that one is lossy or congested, the \
                connection stalls although its data is protected. It is a note if the DSCPs differ within one \
                priority, and for SLs on InfiniBand. NCCL_IB_FIFO_TC and UCX_IB_REVERSE_SL do this by design: \
                accept it in the policy. CNPs and datagrams are left out.""");
    }

    @Override
    void inspect(Analysis analysis, Cohort cohort, Culprits<Severity> culprits) {
        List<Flow> there = cohort.forward().flows();
        List<Flow> back = cohort.reverse().flows();
        Severity severity = cohort.isDatagram() ? null : judge(Queueing.of(analysis), there, back);
        if (severity != null) {
            for (Flow flow : back) {
                culprits.add(severity, cohort, flow, there.getFirst().marking() + " is answered on " + flow.marking());
            }
        }
    }

    private static @Nullable Severity judge(Queueing queueing, List<Flow> there, List<Flow> back) {
        if (there.size() == 1 && back.size() == 1 && areAlike(there.getFirst(), back.getFirst())) {
            return null;
        }
        Policy.Trust trust = queueing.policy().trust();
        boolean byDscp = differ(there, back, flow -> flow.hasDscp() ? queueing.namedBy(flow.dscp()) : Set.of());
        // A capture can lack one direction's tags, so a missing tag is no difference.
        boolean byPcp = differ(there, back, flow -> known(flow.pcp()));
        if ((byDscp && trust != Policy.Trust.PCP)
                || (byPcp && (trust != Policy.Trust.DSCP || !there.getFirst().hasDscp()))) {
            return Severity.WARNING;
        }
        return differ(there, back, flow -> known(flow.isNative() ? flow.sl() : flow.dscp())) ? Severity.NOTE : null;
    }

    private static boolean areAlike(Flow one, Flow other) {
        return one.dscp() == other.dscp() && one.pcp() == other.pcp() && one.sl() == other.sl();
    }

    private static Set<Integer> known(int value) {
        return value == Envelope.ABSENT ? Set.of() : Set.of(value);
    }

    /** Whether both directions have values, and none in common. */
    private static boolean differ(List<Flow> there, List<Flow> back, Function<Flow, Set<Integer>> values) {
        Set<Integer> one = Groups.union(there, values);
        Set<Integer> other = Groups.union(back, values);
        return !one.isEmpty() && !other.isEmpty() && Collections.disjoint(one, other);
    }

    @Override
    Finding.Builder describe(Analysis analysis, Severity severity, Culprits.Group group) {
        Finding.Builder finding = group.describe(this::finding)
                .severity(severity)
                .evidence("The directions differ on " + group.connections() + ", with "
                        + Words.list(Groups.sorted(group.flows(), Flow::to)) + ".");
        Flow there = group.cohort().forward().flows().getFirst();
        Flow back = group.flow();
        if (severity == Severity.NOTE) {
            return finding;
        }
        if (there.dscp() == back.dscp()) {
            return finding.fix(
                            "The tags differ, so give both hosts the same VLAN egress map and SL, or trust DSCP everywhere. To see a host's map:")
                    .command("ip -d link show type vlan");
        }
        return group.cohort().primaryPath() != null
                ? finding.fix(
                        "Both ends take the traffic class from the REQ, so one host's driver forces another, or a switch rewrites one direction.")
                : finding.fix("Without CM each end sets its own traffic class. Give both the same:")
                        .command(Remedies.verbsTos(Remedies.tosOf(
                                better(Queueing.of(analysis), there, back).dscp())));
    }

    /** The marking that both ends should have: the lossless one, or else the one that somebody set. */
    private static Flow better(Queueing queueing, Flow there, Flow back) {
        boolean isThereLossless = Boolean.TRUE.equals(queueing.isLossless(there.dscp(), there.pcp()));
        boolean isBackLossless = Boolean.TRUE.equals(queueing.isLossless(back.dscp(), back.pcp()));
        return isThereLossless || (!isBackLossless && there.dscp() != 0) ? there : back;
    }
}
