package org.ibscope.analysis.qos;

import java.util.List;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.policy.TosMap;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.analysis.qos.traffic.PathRequest;
import org.ibscope.analysis.qos.traffic.PathRequests;
import org.ibscope.dissect.model.Anomaly;
import org.ibscope.dissect.model.Severity;

final class SlOverflow extends Rule {
    private static final String ID = "qos.sl-overflow";
    private static final Anomaly ON_THE_WIRE =
            Anomaly.of(ID, Severity.WARNING, "RDS TOS {0} does not fit the 4 bits of an SL, and travels as SL {1}");
    private static final Anomaly UNUSED =
            Anomaly.of(ID, Severity.NOTE, "RDS TOS {0} becomes SL {1}, which does not count where ports queue by DSCP");

    SlOverflow() {
        super(ID, Severity.WARNING, Scope.FRAME, "An RDS TOS needs more than the 4 bits of an SL", """
                RDS makes the SL from the TOS's low four bits, so TOS 18 travels as SL 2. No header can hold an SL \
                above 15: the TOS in RDS's private data is the only evidence. On untagged RoCE no SL reaches the \
                wire, and this is a note.""");
    }

    private static boolean overflows(PathRequest request) {
        return request.isRds() && request.tos() >= TosMap.SL_COUNT;
    }

    @Override
    public void watch(Analysis analysis) {
        PathRequests.of(analysis).onRequest((request, packet) -> {
            if (overflows(request)) {
                packet.flag(
                        request.isQueuedBySl(Policy.of(analysis)) ? ON_THE_WIRE : UNUSED, request.tos(), request.sl());
            }
        });
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        PathRequests paths = PathRequests.of(analysis);
        for (List<PathRequest> requests : Groups.by(
                        paths.where(SlOverflow::overflows), r -> List.of(r.isNative(), r.slReachesTheWire()))
                .values()) {
            Finding.Builder finding = finding(
                    paths.frames(requests),
                    "RDS " + Words.list(Groups.lines(requests, r -> "TOS " + r.tos() + " travels as SL " + r.sl()))
                            + ", since an SL has only 4 bits. The connections come from "
                            + Words.list(Groups.sorted(requests, PathRequest::from)) + ".");
            report.accept(
                    advise(finding, requests.getFirst(), Policy.of(analysis)).build());
        }
    }

    private static Finding.Builder advise(Finding.Builder finding, PathRequest request, Policy policy) {
        if (!request.isQueuedBySl(policy)) {
            return finding.severity(Severity.NOTE)
                    .evidence(
                            request.slReachesTheWire()
                                    ? "The policy has ports trust DSCP, so the SL does not count."
                                    : "The packets are untagged, so no SL reaches the wire and only the DSCP counts.");
        }
        if (request.isNative()) {
            return finding.fix(
                    "Give each RDS socket a TOS from 0 to 15 (the SIOCRDSSETTOS ioctl). rds-info -I shows each connection's TOS and SL.");
        }
        return finding.evidence("On a VLAN the SL's low three bits become the priority, while the DSCP is TOS >> 2.")
                .fix(
                        "Trust DSCP on adapters and switches, or choose each TOS so that TOS & 7 is the priority you want.")
                .command(Remedies.TRUST_DSCP);
    }
}
