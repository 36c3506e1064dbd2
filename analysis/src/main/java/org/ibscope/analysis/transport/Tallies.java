package org.ibscope.analysis.transport;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ibscope.analysis.connection.Connection;
import org.ibscope.analysis.connection.Direction;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Words;

/** One rule's events by pair of hosts. A few pairs get a finding each; many share one, since the cause is common. */
final class Tallies<T> {
    private static final int SEPARATE_FINDINGS = 3;
    private static final int PAIRS_NAMED = 5;

    /** Events between yet other pairs are counted under the last one. */
    private static final int MAX_PAIRS = 1 << 16;

    private final LongObjectHashMap<Tally<T>> byPair = new LongObjectHashMap<>();
    private final List<Tally<T>> all = new ArrayList<>();
    private final BitSet counted = new BitSet();

    /** Counts so many events in a direction, the first of them at a frame. */
    Tally<T> add(Direction direction, long frame, long events, long nanosLost, T example) {
        long pair = Host.pair(direction.source(), direction.destination());
        Tally<T> tally = byPair.get(pair);
        if (tally == null && all.size() < MAX_PAIRS) {
            tally = new Tally<>(direction, example);
            byPair.put(pair, tally);
            all.add(tally);
        }
        tally = tally == null ? all.getLast() : tally;
        Connection connection = direction.connection();
        int index = 2 * connection.id() + (direction == connection.forward() ? 0 : 1);
        if (!counted.get(index)) {
            counted.set(index);
            tally.addConnection(direction);
        }
        return tally.add(frame, events, nanosLost, example);
    }

    void report(Consumer<Finding> report, Function<Tally<T>, Finding.Builder> words) {
        if (all.size() <= SEPARATE_FINDINGS) {
            all.forEach(tally -> report.accept(words.apply(tally).build()));
            return;
        }
        all.sort(null);
        Finding.Builder finding = words.apply(Tally.of(all));
        for (Tally<T> tally : all.subList(0, Math.min(PAIRS_NAMED, all.size()))) {
            finding.evidence(Words.number(tally.count()) + " on " + tally.who()
                    + (tally.occurrences.nanosLost() == 0 ? "" : ", " + tally.timeLost()));
        }
        if (all.size() > PAIRS_NAMED) {
            finding.evidence("and " + Words.count(all.size() - PAIRS_NAMED, "more pair")
                    + " of hosts, which ibscope flows lists");
        }
        report.accept(finding.build());
    }
}
