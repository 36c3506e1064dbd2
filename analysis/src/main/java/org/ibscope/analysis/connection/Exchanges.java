package org.ibscope.analysis.connection;

import com.carrotsearch.hppc.BitMixer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.capture.Bytes;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.cm.Rep;
import org.ibscope.dissect.cm.Sidr;
import org.ibscope.dissect.model.Layer;
import org.jspecify.annotations.Nullable;

/** Matches CM messages with their answers, by communication ID. */
public final class Exchanges {
    /** A repetition is judged after so many later ones, or else when the capture ends. */
    private static final int MAX_REPETITIONS = 1 << 17;

    /** No CM timer is so short, so the same message sooner is a copy. */
    private static final long SHORTEST_TIMEOUT_NANOS = 1_000_000;

    private final Connections connections;
    private final ExchangeIndex index;
    private final List<Consumer<Repetition>> listeners = new ArrayList<>();
    private final Deque<Repetition> repetitions = new ArrayDeque<>();
    private @Nullable Exchange answered;

    private Exchanges(Analysis analysis) {
        connections = Connections.of(analysis);
        index = new ExchangeIndex(connections.handshakes());
        connections.onCm(this::accept);
        analysis.atEnd(() -> settleAllBut(0));
    }

    public static Exchanges of(Analysis analysis) {
        return analysis.shared(Exchanges.class, Exchanges::new);
    }

    /** Hears of each message that was repeated, once its fate is known. */
    public void onRepeated(Consumer<Repetition> listener) {
        listeners.add(listener);
    }

    /** Notes that the current packet refuses what it answers, and says whether no earlier one did. */
    public boolean refuse() {
        boolean isFirst = answered == null || !answered.isRefused;
        if (answered != null) {
            answered.isRefused = true;
        }
        return isFirst;
    }

    /** The service that was asked for by the message that the current packet answers, if the capture shows it. */
    public OptionalLong answeredService() {
        return answered == null ? OptionalLong.empty() : serviceOf(answered);
    }

    private OptionalLong serviceOf(Exchange exchange) {
        Direction direction = connections.direction();
        Setup setup = direction == null ? null : direction.connection.setup;
        return setup == null ? exchange.serviceId : setup.serviceId();
    }

    private void accept(CmPacket cm) {
        answered = null;
        int attribute = cm.attribute();
        Layer message = cm.bodyWithIds();
        if (message == null || connections.isDuplicate()) {
            return;
        }
        long own = Handshakes.key(cm.from(), Rep.LOCAL_ID.get(message));
        long peer = Handshakes.key(cm.to(), (attribute == Cm.SIDR_REP ? Rep.LOCAL_ID : Rep.REMOTE_ID).get(message));
        switch (attribute) {
            case Cm.REP -> answer(peer, Cm.REQ);
            case Cm.MRA, Cm.REJ -> {
                answer(peer, Cm.REP);
                answer(peer, Cm.REQ);
                if (attribute == Cm.MRA) {
                    answer(peer, Cm.LAP);
                }
            }
            case Cm.RTU -> {
                confirm(own);
                answer(peer, Cm.REP);
            }
            case Cm.DREQ -> {
                answer(peer, Cm.DREQ);
                endSetUp(own);
                endSetUp(peer);
            }
            case Cm.DREP -> answer(peer, Cm.DREQ);
            case Cm.APR -> answer(peer, Cm.LAP);
            case Cm.SIDR_REP -> answer(peer, Cm.SIDR_REQ);
            default -> {}
        }
        switch (attribute) {
            case Cm.REQ, Cm.REP, Cm.DREQ, Cm.LAP, Cm.SIDR_REQ -> send(cm, message, own);
            default -> {}
        }
    }

    private void answer(long asker, int attribute) {
        Exchange exchange = index.find(asker, attribute);
        if (exchange != null) {
            exchange.isAnswered = true;
            answered = exchange;
        }
    }

    /** Whoever sends an RTU has had its answer. Its REQ matters no more, unless a repeat of it may yet draw another REP. */
    private void confirm(long owner) {
        answer(owner, Cm.REQ);
        if (answered != null && answered.lastTime == answered.firstTime) {
            index.remove(answered);
        }
    }

    /** A connection that is being closed was set up, and its IDs may be used again. */
    private void endSetUp(long owner) {
        close(owner, Cm.REQ);
        close(owner, Cm.REP);
    }

    private void close(long owner, int attribute) {
        Exchange exchange = index.find(owner, attribute);
        if (exchange != null) {
            exchange.isAnswered = true;
            index.remove(exchange);
        }
    }

    private void send(CmPacket cm, Layer message, long owner) {
        Direction direction = connections.direction();
        int content = hash(message) + (direction == null ? 0 : direction.connection.id);
        Exchange earlier = index.find(owner, cm.attribute());
        if (earlier != null && earlier.content == content) {
            repeat(earlier, cm);
            return;
        }
        if (earlier != null) {
            index.remove(earlier);
        }
        Exchange exchange = new Exchange(owner, cm, content);
        if (cm.attribute() == Cm.SIDR_REQ && Sidr.SERVICE_ID.isPresent(message)) {
            exchange.serviceId = OptionalLong.of(Sidr.SERVICE_ID.get(message));
        }
        index.add(exchange);
    }

    private void repeat(Exchange exchange, CmPacket cm) {
        long time = cm.packet().relativeTime();
        boolean echoesRequest =
                exchange.attribute == Cm.REP && answered != null && answered.lastTime > exchange.lastTime;
        if (!echoesRequest && time - exchange.lastTime >= SHORTEST_TIMEOUT_NANOS) {
            Repetition repetition = exchange.repetition;
            if (repetition == null) {
                settleAllBut(MAX_REPETITIONS - 1);
                repetition = exchange.repetition =
                        new Repetition(exchange, cm, connections.direction(), serviceOf(exchange));
                repetitions.add(repetition);
            }
            repetition.repeats++;
            repetition.lostItsAnswer |= exchange.isAnswered;
        }
        exchange.lastTime = time;
    }

    private static int hash(Layer message) {
        long hash = 0;
        for (int at = 0; at + Long.BYTES <= message.length(); at += Long.BYTES) {
            hash = Long.rotateLeft(hash, 5) * 31 + Bytes.getLongLe(message.data(), message.offset() + at);
        }
        return BitMixer.mix(hash);
    }

    private void settleAllBut(int latest) {
        while (repetitions.size() > latest) {
            Repetition oldest = repetitions.remove();
            index.remove(oldest.exchange);
            listeners.forEach(listener -> listener.accept(oldest));
        }
    }
}
