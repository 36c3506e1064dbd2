package org.ibscope.dissect.model;

import com.carrotsearch.hppc.LongObjectHashMap;
import org.jspecify.annotations.Nullable;

/** A map by {@link RouteKey}, in which a {@link Tracker#preview} can look up the next packets all at once. */
public class RouteMap<V> extends LongObjectHashMap<V> {
    /** What belongs to fewer routes stays in the cache anyway. */
    private static final int MANY_ROUTES = 8192;

    /** A sparse map finds most keys in their first slot. */
    private static final double LOAD = 0.5;

    /** Of no narrower type, since checking a value's class would wait for its memory. */
    private final @Nullable Object[] found = new Object[Tracker.PREVIEW_FRAMES];

    /** Keeps the compiler from dropping the loads. */
    long checksum;

    public RouteMap(int expected) {
        super(expected, LOAD);
    }

    /** Whether a preview is worth its time. */
    public final boolean isLarge() {
        return size() >= MANY_ROUTES;
    }

    /** Looks up several keys for {@link #found}. Their slots are read first, in a loop so short that its cache misses overlap. */
    public final void findAll(long[] routeKeys, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            int slot = hashKey(routeKeys[i]) & mask;
            sum += keys[slot] + (values[slot] == null ? 0 : 1);
        }
        checksum += sum;
        for (int i = 0; i < count; i++) {
            found[i] = get(routeKeys[i]);
        }
    }

    /** The value that one of the keys had at the last {@link #findAll}. */
    @SuppressWarnings("unchecked")
    public final @Nullable V found(int index) {
        return (V) found[index];
    }
}
