package org.ibscope.analysis.qos;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.qos.traffic.Cohort;
import org.ibscope.analysis.qos.traffic.Cohorts;
import org.ibscope.analysis.qos.traffic.Flow;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.analysis.qos.traffic.PathRequest;
import org.ibscope.analysis.qos.traffic.PathRequests;
import org.ibscope.analysis.qos.traffic.Side;
import org.ibscope.dissect.dcb.Priorities;
import org.ibscope.dissect.model.Severity;

final class CeFromSender extends Rule {
    CeFromSender() {
        super(
                "qos.ce-from-sender",
                Severity.WARNING,
                Scope.CAPTURE,
                "The sender's own TOS marks its packets as congested",
                """
                On RoCE v2 the TOS's low two bits are the ECN field, and both set means congestion. Receivers then \
                send CNPs on an idle network, and senders slow down. Typically a priority such as 3 was given where \
                a TOS is wanted. Without CM it is reported when every packet is marked, and either the way back is \
                too or the DSCP is 0. It is a note if the adapter replaces the bits in the data.""");
    }

    @Override
    public void watch(Analysis analysis) {
        Cohorts.of(analysis);
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        PathRequests paths = PathRequests.of(analysis);
        List<PathRequest> requests = paths.where(PathRequest::asksForCe);
        SortedSet<Integer> values = Groups.sorted(requests, PathRequest::tos);
        SortedSet<Host> hosts = Groups.sorted(requests, PathRequest::from);
        List<Flow> marked = new ArrayList<>();
        Set<PathRequest> withoutData = new HashSet<>(requests);
        for (Cohort cohort : Cohorts.of(analysis).all()) {
            cohort.paths().forEach(withoutData::remove);
            for (Side side : cohort.sides()) {
                if (cohort.marksItself(side)) {
                    marked.addAll(side.flows());
                    values.add(
                            cohort.paths().isEmpty()
                                            || !cohort.paths().getFirst().asksForCe()
                                    ? side.flows().getFirst().tos()
                                    : cohort.paths().getFirst().tos());
                    hosts.add(side.from());
                }
            }
        }
        if (values.isEmpty()) {
            return;
        }
        String fault = "TOS " + Words.list(values) + " on " + Words.list(hosts)
                + (values.size() == 1 ? " has" : " have") + " both ECN bits set";
        Finding.Builder finding = marked.isEmpty() && withoutData.isEmpty()
                ? finding(
                                paths.frames(requests),
                                fault + ", which would mean congestion, but the data has other ECN bits.")
                        .severity(Severity.NOTE)
                        .evidence("This adapter, or a switch, replaces them. Another may not.")
                : finding(
                                marked.isEmpty() ? paths.frames(requests) : Flow.frames(marked),
                                fault + ", so packets leave marked as congested.")
                        .evidence(
                                "Receivers count them in np_ecn_marked_roce_packets and answer with CNPs, although no switch marked them.");
        if (!requests.isEmpty() && requests.getFirst().isRds()) {
            finding.fix("Give RDS sockets TOS values whose low two bits are not both set.");
        } else {
            int tos = values.first();
            boolean isPriority = tos < Priorities.COUNT;
            // Priority 3 is DSCP 26 by custom, not 24.
            int meant = Remedies.tosOf(isPriority ? (tos << 3) + 2 : tos >> 2);
            Remedies.setTos(
                    finding.fix(
                            isPriority
                                    ? "If priority " + tos + " was meant, the TOS for it is " + meant + "."
                                    : "TOS " + meant + " has the same DSCP, and is ECN-capable."),
                    meant);
        }
        report.accept(finding.build());
    }
}
