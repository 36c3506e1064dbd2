package org.ibscope.analysis.qos;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.LinkSpeed;
import org.ibscope.analysis.qos.link.PauseTimer;
import org.ibscope.analysis.qos.link.Pauses;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.text.Times;

final class PauseStorm extends Rule {
    private static final long STORM_NANOS = 100_000_000;

    PauseStorm() {
        super("qos.pause-storm", Severity.ERROR, Scope.CAPTURE, "A priority stays paused for 100 ms or more", """
                A port that cannot drain its buffers renews its pause without end, and the standstill spreads to \
                every switch behind it. Time paused counts, not frames: each frame replaces the running timer. \
                Pause times are in bit times, so the link speed matters. It is 100 Gb/s unless a policy gives it.""");
    }

    @Override
    public void watch(Analysis analysis) {
        Pauses.of(analysis);
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        Pauses pauses = Pauses.of(analysis);
        List<PauseTimer> storms = new ArrayList<>();
        for (PauseTimer timer : pauses.timers()) {
            if (timer.longestNanos() >= STORM_NANOS) {
                storms.add(timer);
            }
        }
        if (!storms.isEmpty()) {
            storms.sort(Comparator.comparingLong(PauseTimer::longestNanos).reversed());
            Groups.by(storms, PauseTimer::port).values().forEach(timers -> report.accept(describe(pauses, timers)));
        }
    }

    private Finding describe(Pauses pauses, List<PauseTimer> timers) {
        PauseTimer worst = timers.getFirst();
        Set<Integer> priorities = Groups.sorted(timers, PauseTimer::priority);
        String paused = priorities.contains(PauseTimer.WHOLE_LINK) ? "the whole link" : Remedies.priorities(priorities);
        String counter = worst.priority() == PauseTimer.WHOLE_LINK
                ? "tx_global_pause_duration"
                : "tx_prio" + worst.priority() + "_pause_duration";
        String speed = LinkSpeed.describe(pauses.linkSpeed());
        return finding(
                        new Occurrences()
                                .add(worst.longestFrame(), worst.pauses().count())
                                .lose(worst.totalNanos()),
                        worst.port() + " kept " + paused + " paused for " + Times.duration(worst.longestNanos())
                                + " without a break.")
                .evidence(Words.count(worst.pauses().count(), "pause frame") + " stopped traffic towards it for "
                        + Times.duration(worst.totalNanos()) + " in all.")
                .evidence(
                        pauses.isSpeedAssumed()
                                ? "This assumes a link of " + speed + "; a policy's link_speed gives another."
                                : "The policy's link speed is " + speed + ".")
                .fix(
                        "That port cannot drain: look for a stalled host or PCIe link behind it, and turn on the switches' PFC watchdog. Senders may fail with IBV_WC_RETRY_EXC_ERR. On an NVIDIA adapter:")
                .command("ethtool -S IF | grep " + counter)
                .command("ethtool --set-tunable IF pfc-prevention-tout 100")
                .build();
    }
}
