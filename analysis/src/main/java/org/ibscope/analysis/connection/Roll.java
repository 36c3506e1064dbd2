package org.ibscope.analysis.connection;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ibscope.dissect.model.Tracker;
import org.jspecify.annotations.Nullable;

/** The connections of a capture, by id. */
final class Roll {
    private final List<@Nullable Connection> byId = new ArrayList<>();
    private final Direction[] ahead = new Direction[Tracker.PREVIEW_FRAMES];

    /** Keeps the compiler from dropping the loads of {@link #touch}. */
    long checksum;

    void add(Connection next) {
        byId.add(next);
    }

    /** Says whether it was still on the roll. */
    boolean strike(Connection connection) {
        return byId.set(connection.id - 1, null) != null;
    }

    /** Leaves out CM exchanges that were cut before any QP number, whose packets are listed on their own. */
    void forEach(Consumer<Connection> action) {
        for (int from = 0; from < byId.size(); from += ahead.length) {
            int to = Math.min(byId.size(), from + ahead.length);
            touch(from, to);
            visit(from, to, action);
        }
    }

    /** Lets the cache misses of many connections overlap, as the {@link Prefetcher} does for packets. */
    private void touch(int from, int to) {
        int count = 0;
        for (int i = from; i < to; i++) {
            Connection connection = byId.get(i);
            if (connection != null) {
                ahead[count++] = connection.forward();
            }
        }
        for (int i = 0; i < count; i++) {
            checksum += ahead[i].touch();
        }
        for (int i = 0; i < count; i++) {
            checksum += ahead[i].opposite.touch() + ahead[i].requests().losses();
        }
    }

    private void visit(int from, int to, Consumer<Connection> action) {
        for (int i = from; i < to; i++) {
            Connection connection = byId.get(i);
            if (connection != null
                    && connection.id != 0
                    && (connection.forward().isNamed() || connection.reverse().isNamed())) {
                action.accept(connection);
            }
        }
    }
}
