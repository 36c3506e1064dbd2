package org.ibscope.dissect.pipeline;

import java.util.Arrays;
import java.util.function.Predicate;
import org.ibscope.dissect.model.Arena;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Protocols;
import org.jspecify.annotations.Nullable;

/** The memory in which one worker dissects its batches: about a megabyte, which is worth using again. */
final class Workbench {
    /** Frame, Ethernet, IP, UDP, BTH, RETH, payload, ICRC and the analysis. */
    private static final int USUAL_LAYERS = 9;

    final Intake.Block block = new Intake.Block();
    Packet[] packets = {};

    private final Arena arena;

    Workbench(Protocols protocols) {
        arena = new Arena(protocols);
    }

    /** Fills {@link #packets} from {@link #block}, and rejects those that fail a screen. */
    void dissect(@Nullable Predicate<Packet> screen) {
        arena.reset();
        if (packets.length < block.size) {
            grow();
        }
        long previous = block.relativeBefore;
        for (int i = 0; i < block.size; i++) {
            long relative = block.relativeTime(i, previous);
            packets[i].dissect(block.batch, i, block.framesBefore + i + 1, relative, relative - previous);
            previous = relative;
            if (screen != null && !screen.test(packets[i])) {
                packets[i].reject();
            }
        }
    }

    private void grow() {
        int known = packets.length;
        packets = Arrays.copyOf(packets, block.size);
        for (int i = known; i < packets.length; i++) {
            packets[i] = new Packet(arena, USUAL_LAYERS);
        }
    }
}
