package org.ibscope.analysis.capture;

import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ibscope.analysis.connection.Connection;
import org.ibscope.analysis.connection.ConnectionListener;
import org.ibscope.analysis.connection.Connections;
import org.ibscope.analysis.connection.Direction;
import org.ibscope.analysis.connection.Requests;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Severity;

final class OneWay extends Rule implements ConnectionListener {
    /** Fewer messages may just not have been answered by the time the capture ended. */
    private static final int MANY_MESSAGES = 8;

    /** A long message asks for ACKs on its way, in Soft-RoCE about every 64 packets. */
    private static final int MANY_PACKETS = 1024;

    private final List<Direction> alone = new ArrayList<>();

    OneWay() {
        super("capture.one-way", Severity.NOTE, Scope.CAPTURE, "Only one direction of a connection was captured", """
                A mirror of one direction, or routes that differ. A missing answer then proves nothing, and no latency \
                can be measured, but a NAK or a repeated request still proves loss. Directions that look alike, because \
                many QPs run at the same PSNs without CM, are kept apart and judged in the same way.""");
    }

    @Override
    public void watch(Analysis analysis) {
        Connections.of(analysis).listen(this);
    }

    @Override
    public void ended(Connection connection) {
        Direction seen = connection.forward().isSeen() ? connection.forward() : connection.reverse();
        if (connection.service().isReliableConnection()
                && seen.isSeen()
                && !seen.opposite().isSeen()
                && !seen.isSampled()) {
            alone.add(seen);
        }
    }

    private static boolean isLongAlone(Direction seen) {
        long packets = seen.packets() - seen.requests().retransmitted();
        if (seen.mtu() == 0) {
            return packets >= MANY_MESSAGES;
        }
        long messages = 0;
        for (Requests.Kind kind : Requests.Kind.values()) {
            messages += seen.requests().messages(kind);
        }
        return messages >= MANY_MESSAGES || packets >= MANY_PACKETS;
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        Connections connections = Connections.of(analysis);
        LongHashSet routes = new LongHashSet();
        for (Direction seen : alone) {
            routes.add(Host.pair(seen.source(), seen.destination()));
        }
        Affected oneWay = new Affected();
        Affected unpaired = new Affected();
        for (Direction seen : alone) {
            boolean knowsBothQps = seen.from().qp() != Envelope.ABSENT;
            if (!knowsBothQps
                    && seen.source() != seen.destination()
                    && routes.contains(Host.pair(seen.destination(), seen.source()))) {
                unpaired.add(seen).add(seen.firstFrame(), 1);
            } else if (!connections.hears(seen.opposite()) || isLongAlone(seen)) {
                oneWay.add(seen).add(seen.firstFrame(), 1);
            }
        }
        if (!oneWay.isEmpty()) {
            report.accept(finding(
                            oneWay.occurrences(),
                            "Only one direction of " + oneWay.connections()
                                    + " was captured. Missing answers and latency were not judged there; NAKs and resends were.")
                    .evidence(oneWay.lines())
                    .fix("Mirror both directions of the port, or capture on one of the hosts.")
                    .build());
        }
        if (!unpaired.isEmpty()) {
            report.accept(finding(
                            unpaired.occurrences(),
                            Words.count(unpaired.occurrences().count(), "direction")
                                    + " could not be paired, since no PSN ties one to another. Each is judged as a one-way connection.")
                    .evidence(unpaired.lines())
                    .fix("Capture for longer, or from before the connections are made.")
                    .build());
        }
    }
}
