package org.ibscope.analysis.timeline;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.ibscope.analysis.connection.Direction;
import org.ibscope.dissect.model.Packet;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the packets around the trouble of the worst connections. Which those are is known only at the end, so a few dozen
 * are traced, and one that becomes clearly worse than the least of them takes its place.
 */
final class Episodes {
    private static final int RECENT_PACKETS = 1 << 16;
    private static final int TRACED = 48;
    private static final int KEPT = 6;

    /** A newcomer must be worse by one part in so many, so that equals do not take turns. */
    private static final int MARGIN = 8;

    private final Points recent = new Points(RECENT_PACKETS);
    private final IdentityHashMap<Direction, Trace> byRequester = new IdentityHashMap<>(4 * TRACED);
    private final List<Trace> traces = new ArrayList<>();

    /** No more than the cost of the least traced requester, once there are no free places. */
    private long floor;

    void add(Direction requester, Packet packet, int psn, Episode.Kind kind) {
        recent.add(requester, packet.number(), packet.relativeTime(), psn, kind);
        Trace trace = traces.isEmpty() ? null : byRequester.get(requester);
        if (trace != null) {
            trace.extend(recent);
        }
        if (kind.isTrouble()) {
            consider(requester);
        }
    }

    /** Call it when a requester's trouble has grown. */
    void consider(Direction requester) {
        Trace trace = byRequester.get(requester);
        if (trace == null) {
            trace = placeFor(requester);
        } else if (!trace.missesTheWorst()) {
            return;
        }
        if (trace != null) {
            trace.restart(requester, recent);
            byRequester.put(requester, trace);
        }
    }

    private @Nullable Trace placeFor(Direction requester) {
        if (traces.size() < TRACED) {
            traces.add(new Trace(requester));
            return traces.getLast();
        }
        if (!beatsTheFloor(requester)) {
            return null;
        }
        Trace least = traces.getFirst();
        for (int i = 1; i < TRACED; i++) {
            least = Trace.cost(traces.get(i).requester()) < Trace.cost(least.requester()) ? traces.get(i) : least;
        }
        floor = Trace.cost(least.requester());
        if (!beatsTheFloor(requester)) {
            return null;
        }
        byRequester.remove(least.requester());
        return least;
    }

    private boolean beatsTheFloor(Direction requester) {
        return Trace.cost(requester) > floor + floor / MARGIN;
    }

    List<Episode> worst() {
        return traces.stream()
                .flatMap(trace -> Stream.ofNullable(trace.episode()))
                .sorted(Episode.WORST_FIRST)
                .limit(KEPT)
                .toList();
    }
}
