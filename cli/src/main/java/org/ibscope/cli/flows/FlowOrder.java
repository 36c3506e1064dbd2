package org.ibscope.cli.flows;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.ibscope.analysis.connection.Connection;

/** The orders in which connections can be listed. All but {@link #ID} put the largest first. */
@SuppressWarnings("ImmutableEnumChecker") // These functions have no state.
public enum FlowOrder {
    /** Those that failed, then by time stalled, NAKs, resends and bytes. */
    WORST(
            flow -> Flows.hasFailed(flow) ? 1 : 0,
            Comparator.comparingLong(Flows::stalledNanos)
                    .thenComparingLong(Flows::allNaks)
                    .thenComparingLong(Flows::retransmitted)
                    .thenComparingLong(Flows::payloadBytes)),
    ID(flow -> -flow.id()),
    PACKETS(Flows::packets),
    BYTES(Flows::payloadBytes),
    GOODPUT(Connection::goodput),
    NAKS(Flows::allNaks),
    RESENT(Flows::retransmitted),
    STALLED(Flows::stalledNanos),
    /** By the slower of the 99th percentiles of ACKs and READs. */
    LATENCY(flow -> Math.max(
            Flows.ackLatency(flow).percentile(99), Flows.readLatency(flow).percentile(99))),
    DURATION(flow -> flow.lastTime() - flow.firstTime());

    /** A percentile costs too much to work out at every comparison. */
    private record Ranked(long figure, Connection flow) {}

    private final ToLongFunction<Connection> figure;
    private final Comparator<Connection> amongEquals;

    FlowOrder(ToLongFunction<Connection> figure) {
        this(figure, (_, _) -> 0);
    }

    FlowOrder(ToLongFunction<Connection> figure, Comparator<Connection> amongEquals) {
        this.figure = figure;
        this.amongEquals = amongEquals;
    }

    /** Equal ones stay in order of appearance. */
    public List<Connection> sorted(List<Connection> connections) {
        return connections.stream()
                .map(flow -> new Ranked(figure.applyAsLong(flow), flow))
                .sorted(Comparator.comparingLong(Ranked::figure)
                        .thenComparing(Ranked::flow, amongEquals)
                        .reversed())
                .map(Ranked::flow)
                .toList();
    }
}
