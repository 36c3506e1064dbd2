package org.ibscope.analysis.transport;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.ibscope.analysis.connection.Connection;
import org.ibscope.analysis.connection.Direction;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Host;
import org.ibscope.dissect.ib.Service;
import org.ibscope.dissect.model.Digest;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Severity;

final class LowEntropy extends ConnectionRule<Integer> {
    private static final int MANY_CONNECTIONS = 8;
    private static final int BUSY_PACKETS = 20;

    /** RoCE v2 has 16,384 source ports, so among thousands of connections some share one by chance. */
    private static final int CONNECTIONS_PER_CHANCE = 4096;

    private final List<Direction> busy = new ArrayList<>();

    /** A hash of each one's hosts and port. */
    private final IntArrayList crowds = new IntArrayList();

    LowEntropy() {
        super(
                "transport.low-entropy",
                Severity.WARNING,
                Scope.CAPTURE,
                "Many connections share one UDP source port",
                """
                ECMP and bonds choose a link by addresses and ports, so eight or more busy connections between two \
                hosts on one source port all take the same link, however many there are.""");
    }

    @Override
    public void ended(Connection connection) {
        if (connection.service() != Service.UD && connection.total(Direction::packets) >= BUSY_PACKETS) {
            add(connection.forward());
            add(connection.reverse());
        }
    }

    private void add(Direction direction) {
        if (direction.sourcePort() != Envelope.ABSENT) {
            busy.add(direction);
            crowds.add((int) Digest.of(Host.pair(direction.source(), direction.destination()), direction.sourcePort()));
        }
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        if (mayHaveCrowd()) {
            Map<Long, List<Direction>> routes = new LinkedHashMap<>();
            for (Direction direction : busy) {
                routes.computeIfAbsent(Host.pair(direction.source(), direction.destination()), _ -> new ArrayList<>())
                        .add(direction);
            }
            LongHashSet reported = new LongHashSet();
            routes.forEach((hosts, directions) -> {
                Direction any = directions.getFirst();
                if (directions.size() >= MANY_CONNECTIONS
                        && !reported.contains(Host.pair(any.destination(), any.source()))
                        && tallyCrowds(directions)) {
                    reported.add(hosts);
                }
            });
        }
        super.conclude(analysis, report);
    }

    /** Rules out nearly every capture, without another look at its directions. */
    private boolean mayHaveCrowd() {
        byte[] counts = new byte[Integer.highestOneBit(crowds.size() + 1) * 2 * MANY_CONNECTIONS];
        for (int i = 0; i < crowds.size(); i++) {
            if (++counts[crowds.get(i) & (counts.length - 1)] == MANY_CONNECTIONS) {
                return true;
            }
        }
        return false;
    }

    /** A QP number that is used again keeps its port, so only different QPs count. */
    private boolean tallyCrowds(List<Direction> directions) {
        Map<Integer, Map<Integer, Direction>> byPortAndQp = new TreeMap<>();
        for (Direction direction : directions) {
            byPortAndQp
                    .computeIfAbsent(direction.sourcePort(), _ -> new LinkedHashMap<>())
                    .putIfAbsent(direction.to().qp(), direction);
        }
        byPortAndQp
                .values()
                .removeIf(crowd -> crowd.size() < MANY_CONNECTIONS + directions.size() / CONNECTIONS_PER_CHANCE);
        byPortAndQp.forEach((port, crowd) ->
                crowd.values().forEach(direction -> tallies.add(direction, direction.firstFrame(), 1, 0, port)));
        return !byPortAndQp.isEmpty();
    }

    @Override
    Finding.Builder judge(Tally<Integer> tally) {
        return finding(
                        tally.occurrences,
                        tally.who() + " share a UDP source port, " + tally.example()
                                + ", so ECMP or a bond puts them all on one link.")
                .fix(
                        "Give each QP its own grh.flow_label, from which the port is derived, or leave it 0 with a driver that hashes the QP numbers."
                                + " Otherwise let switches hash on the BTH's destination QP.");
    }
}
