package org.ibscope.analysis.connection;

import org.ibscope.dissect.ib.Bth;
import org.ibscope.dissect.ib.Opcode;
import org.ibscope.dissect.model.Digest;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.RouteKey;
import org.ibscope.dissect.model.Tracker;
import org.jspecify.annotations.Nullable;

/**
 * Finds the next packets' directions, and touches the state that they will need. Tracking a packet waits for one cache
 * miss after another: for the table's slot, the direction, its sequence and its queue. Here each of those steps is a
 * short loop of its own, so that the misses of many packets overlap.
 */
final class Prefetcher {
    private final DirectionTable table;

    // By frame, from the first that was previewed.
    private final long[] routeKeys = new long[Tracker.PREVIEW_FRAMES];
    private final @Nullable Sequence[] sequences = new Sequence[Tracker.PREVIEW_FRAMES];
    private long firstFrame;
    private int count;

    /** The frames that are responses, and so need the sequence of the opposite direction. */
    private final int[] answers = new int[Tracker.PREVIEW_FRAMES];

    /** The frames that begin or end a message, since no others need the queue. */
    private final int[] boundaries = new int[Tracker.PREVIEW_FRAMES];

    private int answerCount;
    private int boundaryCount;
    private int withdrawalsAtPreview;

    /** Keeps the compiler from dropping the loads. */
    long checksum;

    Prefetcher(DirectionTable table) {
        this.table = table;
    }

    /** As {@link DirectionTable#find}, but with no search if the preview's result still holds. */
    @Nullable
    Direction find(Packet packet, long key) {
        long index = packet.number() - firstFrame;
        boolean isCurrent = index < count && withdrawalsAtPreview == table.withdrawals && packet.frame() == packet;
        Direction found = isCurrent ? table.found((int) index) : null;
        return found != null && found.key == key ? found : table.find(packet.envelope(), key);
    }

    void preview(Packet[] frames, int from, int to) {
        if (table.isLarge()) {
            locate(frames, from, to);
            table.findAll(routeKeys, count);
            checksum += touchDirections() + touchOpposites() + touchSequences() + touchQueues();
        }
    }

    private void locate(Packet[] frames, int from, int to) {
        firstFrame = frames[from].number();
        count = to - from;
        answerCount = boundaryCount = 0;
        withdrawalsAtPreview = table.withdrawals;
        for (int i = 0; i < count; i++) {
            Envelope envelope = frames[from + i].envelope();
            routeKeys[i] = Digest.EMPTY;
            if (envelope.isRdma() && !envelope.management) {
                byte[] data = frames[from + i].data();
                Opcode opcode = Opcode.of(Bth.OPCODE.get(data, envelope.bthOffset));
                routeKeys[i] = RouteKey.ofReceiver(envelope, Bth.DEST_QP.get(data, envelope.bthOffset));
                answers[answerCount] = boundaries[boundaryCount] = i;
                answerCount += opcode.operation().isResponse() ? 1 : 0;
                boundaryCount += opcode.isMiddle() ? 0 : 1;
            }
        }
    }

    private long touchDirections() {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            Direction direction = table.found(i);
            sum += direction == null ? 0 : direction.touch();
            sequences[i] = direction == null ? null : direction.sequence;
        }
        return sum;
    }

    private long touchOpposites() {
        long sum = 0;
        for (int i = 0; i < answerCount; i++) {
            Direction responder = table.found(answers[i]);
            if (responder != null) {
                sum += responder.opposite.key;
                sequences[answers[i]] = responder.opposite.sequence;
            }
        }
        return sum;
    }

    private long touchSequences() {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            Sequence sequence = sequences[i];
            sum += sequence == null ? 0 : sequence.touch();
        }
        return sum;
    }

    private long touchQueues() {
        long sum = 0;
        for (int i = 0; i < boundaryCount; i++) {
            Sequence sequence = sequences[boundaries[i]];
            sum += sequence == null ? 0 : sequence.touchCounts() + sequence.outstanding.touch();
        }
        return sum;
    }
}
