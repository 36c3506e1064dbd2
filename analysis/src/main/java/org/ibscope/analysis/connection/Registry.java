package org.ibscope.analysis.connection;

import java.util.ArrayList;
import java.util.List;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.dissect.ib.Service;
import org.jspecify.annotations.Nullable;

/** Opens, numbers and retires connections. */
final class Registry {
    /** Packets of further connections are only counted. */
    final int limit;

    final DirectionTable table = new DirectionTable();
    final Roll roll = new Roll();
    final Pairing pairing = new Pairing();

    /** Whether {@link #all} still has the connections that were {@linkplain #forget forgotten}. */
    boolean listsUnused = true;

    private final Occurrences untracked = new Occurrences();
    private final boolean keepsRetired;
    private int lastId;
    private int held;

    Registry(boolean keepsRetired, ConnectionLimit limit) {
        this.limit = limit.connections();
        this.keepsRetired = keepsRetired;
    }

    /** A connection whose directions have no names yet, or null at the limit. */
    @Nullable
    Connection open(Host from, Host to, Service service, Segment first) {
        if (held >= limit) {
            untracked.add(first.frame, 1);
            return null;
        }
        return new Connection(from, to, service, first);
    }

    /** Numbers are given late, so that a direction that is paired by its first packet uses none. */
    void number(Connection connection) {
        connection.id = ++lastId;
        held++;
        if (keepsRetired) {
            roll.add(connection);
        }
    }

    /** Gives a direction its destination QP. A connection that had the same one is over. */
    void name(Direction direction, long key) {
        direction.key = key;
        Direction previous = table.add(direction);
        if (previous != null) {
            retire(previous.connection);
        }
    }

    private void retire(Connection connection) {
        withdraw(connection.forward());
        withdraw(connection.reverse());
        connection.end(Connection.State.REPLACED, "QP number used again");
        held -= keepsRetired || connection.isRetired ? 0 : 1;
        connection.isRetired = true;
    }

    private void withdraw(Direction direction) {
        table.withdraw(direction);
        pairing.withdraw(direction);
        if (direction.sequence != null) {
            direction.sequence.finish();
        }
    }

    /** Retires a connection that ended without data. */
    void forget(Connection connection) {
        retire(connection);
        if (keepsRetired && !listsUnused && roll.strike(connection)) {
            held--;
        }
    }

    List<Connection> all() {
        List<Connection> all = new ArrayList<>();
        roll.forEach(all::add);
        return all;
    }

    Occurrences untracked() {
        return untracked;
    }
}
