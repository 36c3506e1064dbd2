package org.ibscope.analysis.cm;

import java.util.function.Consumer;
import org.ibscope.analysis.connection.Exchanges;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.text.Times;

final class Retried extends Rule {
    private record Cause(int attribute, boolean lostItsAnswer) {}

    private final Causes<Cause> causes = new Causes<>();

    Retried() {
        super(
                "cm.retried",
                Severity.WARNING,
                Scope.CAPTURE,
                "A CM message was answered only after it was repeated",
                """
                CM's timers run for seconds, so one lost message delays a connection for that long. The message or its \
                answer was dropped, or the peer was too busy to answer in time.""");
    }

    @Override
    public void watch(Analysis analysis) {
        Exchanges.of(analysis).onRepeated(message -> {
            if (message.succeeded()) {
                causes.of(new Cause(message.attribute(), message.lostItsAnswer()), message.to(), message.from())
                        .add(message.firstRepeatFrame(), message.repeats())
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
                                Words.list(group.peers) + " had to repeat a " + Cm.ATTRIBUTES.name(cause.attribute())
                                        + " to " + Words.list(group.suspects) + " "
                                        + Words.times(group.occurrences.count()) + ", after waiting "
                                        + Times.duration(group.occurrences.nanosLost())
                                        + (group.occurrences.count() == 1 ? "." : " in all."))
                        .evidence(
                                cause.lostItsAnswer()
                                        ? "The answer was captured before the repeat, so it was lost between the capture point and the sender."
                                        : "No answer was captured before the repeat: the message or its answer was lost, or the peer was slow.")
                        .fix(
                                "Look for drops in the class that CM uses, and for a peer that is flooded with connection requests. Linux counts the repeats:")
                        .command("grep . /sys/class/infiniband/*/ports/*/cm_{tx_retries,rx_duplicates}/*"));
    }
}
