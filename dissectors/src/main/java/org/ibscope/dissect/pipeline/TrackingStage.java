package org.ibscope.dissect.pipeline;

import java.util.ArrayList;
import java.util.List;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Tracker;

/** Shows some trackers every frame, in capture order. While one worker is in a stage, another can be in the next. */
final class TrackingStage {
    private final Turnstile turnstile = new Turnstile();
    private final Tracker[] trackers;
    private final Tracker[] ofData;

    TrackingStage(List<Tracker> inOrder) {
        trackers = inOrder.toArray(new Tracker[0]);
        List<Tracker> wanting = new ArrayList<>(inOrder);
        wanting.removeIf(tracker -> !tracker.wantsData());
        ofData = wanting.toArray(new Tracker[0]);
    }

    /** Waits for a batch's turn and tracks it; false if the run was abandoned. */
    boolean take(Workbench bench) throws InterruptedException {
        Intake.Block block = bench.block;
        if (!turnstile.await(block.sequence)) {
            return false;
        }
        for (int from = 0; from < block.size; from += Tracker.PREVIEW_FRAMES) {
            track(bench.packets, from, Math.min(block.size, from + Tracker.PREVIEW_FRAMES));
        }
        turnstile.pass(block.sequence);
        return true;
    }

    void abandon() {
        turnstile.abandon();
    }

    private void track(Packet[] packets, int from, int to) {
        for (Tracker tracker : ofData) {
            tracker.preview(packets, from, to);
        }
        for (int i = from; i < to; i++) {
            track(packets[i]);
        }
    }

    /** Two call sites, since the first sees so few kinds of tracker that the compiler can inline them. */
    private void track(Packet frame) {
        if (frame.envelope().isRdma() && !frame.envelope().management) {
            for (Tracker tracker : ofData) {
                tracker.accept(frame);
            }
        } else {
            for (Tracker tracker : trackers) {
                tracker.accept(frame);
            }
        }
    }
}
