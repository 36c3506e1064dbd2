package org.ibscope.analysis.connection;

import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.RouteKey;
import org.ibscope.dissect.model.RouteMap;
import org.jspecify.annotations.Nullable;

/** Finds a packet's direction by the {@link RouteKey} of its addresses and QP. */
final class DirectionTable extends RouteMap<Direction> {
    /** Room for 512 connections at half the usual load, since every packet makes a search. */
    private static final int EXPECTED = 2048;

    /** How often a direction has been withdrawn, so that the {@link Prefetcher} can tell whether what it found still holds. */
    int withdrawals;

    DirectionTable() {
        super(EXPECTED);
    }

    @Nullable
    Direction find(Envelope envelope, long key) {
        return get(RouteKey.ofReceiver(envelope, key));
    }

    /** Adds a direction that has just been named, and returns the one whose place it takes. */
    @Nullable
    Direction add(Direction direction) {
        return put(routeKey(direction), direction);
    }

    /** Takes a direction out, unless another has taken its place. */
    void withdraw(Direction direction) {
        withdrawals++;
        int index = indexOf(routeKey(direction));
        if (indexExists(index) && indexGet(index) == direction) {
            indexRemove(index);
        }
    }

    private static long routeKey(Direction direction) {
        return RouteKey.of(direction.source().address(), direction.destination().address(), direction.key);
    }
}
