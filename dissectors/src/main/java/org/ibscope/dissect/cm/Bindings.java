package org.ibscope.dissect.cm;

import java.util.LinkedHashSet;
import java.util.SequencedSet;
import org.ibscope.dissect.ib.Bth;
import org.ibscope.dissect.model.Conversation;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.RouteKey;
import org.ibscope.dissect.model.RouteMap;
import org.ibscope.dissect.model.Segment.Side;
import org.ibscope.dissect.model.Tracker;
import org.jspecify.annotations.Nullable;

/** Which QPs, by their {@link RouteKey}, belong to a connection of an upper protocol. */
final class Bindings {
    /** Beyond so many open connections, the oldest is no longer decoded. */
    private static final int MAX_CONNECTIONS = 1 << 17;

    private final RouteMap<Direction> directions = new RouteMap<>(16);
    private final SequencedSet<Connection> oldestFirst = new LinkedHashSet<>();

    private final long[] keysAhead = new long[Tracker.PREVIEW_FRAMES];

    private final @Nullable Conversation[] conversationsAhead = new Conversation[Tracker.PREVIEW_FRAMES];

    /** Warms the cache for the next packets. Storing a conversation in an array reads it, to check its class. */
    void preview(Packet[] frames, int from, int to) {
        if (!directions.isLarge()) {
            return;
        }
        int count = 0;
        for (int i = from; i < to; i++) {
            Envelope envelope = frames[i].envelope();
            if (envelope.isRdma() && !envelope.management) {
                keysAhead[count++] =
                        RouteKey.ofReceiver(envelope, Bth.DEST_QP.get(frames[i].data(), envelope.bthOffset));
            }
        }
        directions.findAll(keysAhead, count);
        for (int i = 0; i < count; i++) {
            Direction direction = directions.found(i);
            conversationsAhead[i] = direction == null ? null : direction.conversation;
        }
    }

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
            close(oldestFirst.getFirst());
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
