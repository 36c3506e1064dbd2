package org.ibscope.dissect.cm;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.LinkedHashSet;
import java.util.Set;
import org.ibscope.dissect.model.Segment.Side;
import org.jspecify.annotations.Nullable;

/** Which QPs, by their {@link RouteKey}, belong to a connection of an upper protocol. */
final class Bindings {
    /** Beyond so many open connections, the oldest is no longer decoded. */
    private static final int MAX_CONNECTIONS = 1 << 17;

    private final LongObjectHashMap<Direction> directions = new LongObjectHashMap<>();
    private final Set<Connection> oldestFirst = new LinkedHashSet<>();

    boolean isEmpty() {
        return directions.isEmpty();
    }

    @Nullable
    Direction find(long key) {
        return directions.get(key);
    }

    Direction bind(long key, Connection connection, Side sender) {
        release(key);
        Direction direction = new Direction(key, connection, sender);
        directions.put(key, direction);
        connection.directions.add(direction);
        oldestFirst.add(connection);
        if (oldestFirst.size() > MAX_CONNECTIONS) {
            close(oldestFirst.iterator().next());
        }
        return direction;
    }

    /** Ends the connection that has this QP, if there is one. */
    void release(long key) {
        Direction direction = directions.get(key);
        if (direction != null) {
            close(direction.connection);
        }
    }

    void close(Connection connection) {
        for (Direction direction : connection.directions) {
            directions.remove(direction.key);
        }
        connection.directions.clear();
        oldestFirst.remove(connection);
    }
}
