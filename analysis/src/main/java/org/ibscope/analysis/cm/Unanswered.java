package org.ibscope.analysis.cm;

import java.util.OptionalLong;
import java.util.function.Consumer;
import org.ibscope.analysis.connection.Exchanges;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.text.Times;

final class Unanswered extends Rule {
    private record Cause(int attribute, OptionalLong serviceId) {}

    private final Causes<Cause> causes = new Causes<>();

    Unanswered() {
        super("cm.unanswered", Severity.ERROR, Scope.CAPTURE, "A CM message was repeated and never answered", """
                A host that is reachable answers every REQ, if only with a REJ. Silence means that the message or its \
                answer is dropped, or that the host is gone. One unanswered message at the end of a capture proves \
                nothing, and is not reported.""");
    }

    @Override
    public void watch(Analysis analysis) {
        Exchanges.of(analysis).onRepeated(message -> {
            if (!message.succeeded()) {
                causes.of(new Cause(message.attribute(), message.serviceId()), message.to(), message.from())
                        .add(message.firstFrame(), 1)
                        .add(message.firstRepeatFrame(), 0)
                        .lose(message.nanos());
            }
        });
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        causes.report(
                report,
                (cause, group) -> finding(
                                group.occurrences,
                                Words.list(group.suspects) + " never answered "
                                        + Words.count(group.occurrences.count(), Cm.ATTRIBUTES.name(cause.attribute()))
                                        + Causes.service(cause.serviceId()) + " from " + Words.list(group.peers)
                                        + ", repeated for "
                                        + Times.duration(group.occurrences.nanosLost())
                                        + (group.occurrences.count() == 1 ? "." : " in all."))
                        .evidence(
                                cause.attribute() == Cm.DREQ
                                        ? "The sender holds the QP until its retries run out, and only then reports RDMA_CM_EVENT_DISCONNECTED."
                                        : "When the retries run out, the sender gets RDMA_CM_EVENT_UNREACHABLE with -ETIMEDOUT.")
                        .fix(
                                "Check that the peer is up and its RDMA port active, that both ends use the same P_Key, VLAN and RoCE version, and that no filter drops UDP port 4791.")
                        .command("rdma link show"));
    }
}
