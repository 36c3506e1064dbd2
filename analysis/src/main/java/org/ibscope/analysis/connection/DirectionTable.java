package org.ibscope.analysis.connection;

import com.carrotsearch.hppc.LongObjectHashMap;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.RouteKey;
import org.jspecify.annotations.Nullable;

/** Finds a packet's direction by the {@link RouteKey} of its addresses and QP. */
final class DirectionTable extends LongObjectHashMap<Direction> {
    /** A sparse table finds most keys in their first slot, which is the one that the {@link Prefetcher} reads. */
    private static final double LOAD = 0.5;

    /** How often a direction has been withdrawn, so that the {@link Prefetcher} can tell whether what it found still holds. */
    int withdrawals;

    DirectionTable() {
        super(1 << 11, LOAD);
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

    /** Reads the slot at which the search for a key begins, for the {@link Prefetcher}. */
    long touch(long routeKey) {
        int slot = hashKey(routeKey) & mask;
        return keys[slot] + (values[slot] == null ? 0 : 1);
    }

    private static long routeKey(Direction direction) {
        return RouteKey.of(direction.source().address(), direction.destination().address(), direction.key);
    }
}
