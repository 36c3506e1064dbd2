package org.ibscope.analysis.fabric;

import com.carrotsearch.hppc.IntLongHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ibscope.dissect.mad.smp.VlArbitration;
import org.jspecify.annotations.Nullable;

/** The SL-to-VL and arbitration tables of one output port, as last seen. */
final class LaneTables {
    static final int EVERY_INPUT = -1;

    private static final int BLOCK_ENTRIES = VlArbitration.PER_BLOCK;
    private static final int BLOCKS = 4;
    private static final int TABLE_ENTRIES = 2 * BLOCK_ENTRIES;
    private static final int LOW_BLOCK = 0;
    private static final int HIGH_BLOCK = 2;

    private final IntLongHashMap maps = new IntLongHashMap();
    private final short[] entries = new short[BLOCKS * BLOCK_ENTRIES];
    private int blocksSeen;
    private long mapFrame;
    private long arbitrationFrame;

    void setMap(int input, long nibbles, long frame) {
        if (input == EVERY_INPUT) {
            maps.clear();
        }
        maps.put(input, nibbles);
        mapFrame = frame;
    }

    /** Blocks are numbered as in the attribute modifier: 1 and 2 are the low table, 3 and 4 the high. */
    void setEntry(int block, int index, int vl, int weight, long frame) {
        if (block >= 1 && block <= BLOCKS) {
            entries[(block - 1) * BLOCK_ENTRIES + index] = (short) (vl << 8 | weight);
            blocksSeen |= 1 << (block - 1);
            arbitrationFrame = frame;
        }
    }

    long mapFrame() {
        return mapFrame;
    }

    long arbitrationFrame() {
        return arbitrationFrame;
    }

    /** Each distinct table with its input ports, which are none if one table stands for all. */
    Map<SlMap, List<Integer>> maps(int lastInput) {
        if (maps.size() == 1 && maps.containsKey(EVERY_INPUT)) {
            return Map.of(new SlMap(maps.get(EVERY_INPUT)), List.of());
        }
        Map<SlMap, List<Integer>> inputs = new LinkedHashMap<>();
        for (int input = 0; input <= lastInput && !maps.isEmpty(); input++) {
            int key = maps.containsKey(input) ? input : EVERY_INPUT;
            if (maps.containsKey(key)) {
                inputs.computeIfAbsent(new SlMap(maps.get(key)), _ -> new ArrayList<>())
                        .add(input);
            }
        }
        return Collections.unmodifiableMap(inputs);
    }

    @Nullable
    Arbitration arbitration(PortStatus status) {
        if (blocksSeen == 0) {
            return null;
        }
        int high = status.isKnown() ? Math.min(status.highCapacity, TABLE_ENTRIES) : TABLE_ENTRIES;
        int low = status.isKnown() ? Math.min(status.lowCapacity, TABLE_ENTRIES) : TABLE_ENTRIES;
        int needed = blocksFor(high) << HIGH_BLOCK | blocksFor(low) << LOW_BLOCK;
        return new Arbitration(
                table(HIGH_BLOCK, high),
                table(LOW_BLOCK, low),
                status.highLimit,
                needed != 0 && (needed & ~blocksSeen) == 0);
    }

    private static int blocksFor(int capacity) {
        return (1 << ((capacity + BLOCK_ENTRIES - 1) / BLOCK_ENTRIES)) - 1;
    }

    private List<Arbitration.Entry> table(int firstBlock, int capacity) {
        return IntStream.range(0, capacity)
                .map(index -> entries[firstBlock * BLOCK_ENTRIES + index])
                .mapToObj(entry -> new Arbitration.Entry(entry >> 8, entry & 0xFF))
                .filter(entry -> entry.weight() > 0)
                .toList();
    }
}
