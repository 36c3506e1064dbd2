package org.ibscope.analysis.connection;

import java.util.OptionalLong;
import org.ibscope.analysis.core.Host;
import org.ibscope.dissect.cm.Cm;
import org.jspecify.annotations.Nullable;

/** A CM message that was sent again, because its sender had no answer in time. */
public final class Repetition {
    final Exchange exchange;
    int repeats;
    boolean lostItsAnswer;

    private final Host from;
    private final Host to;
    private final OptionalLong serviceId;
    private final long firstRepeatFrame;
    private final @Nullable Direction direction;

    Repetition(Exchange exchange, CmPacket firstRepeat, @Nullable Direction direction, OptionalLong serviceId) {
        this.exchange = exchange;
        this.direction = direction;
        from = firstRepeat.from();
        to = firstRepeat.to();
        this.serviceId = serviceId;
        firstRepeatFrame = firstRepeat.packet().number();
    }

    /** {@link Cm#REQ} and so on. */
    public int attribute() {
        return exchange.attribute;
    }

    public Host from() {
        return from;
    }

    public Host to() {
        return to;
    }

    public OptionalLong serviceId() {
        return serviceId;
    }

    /** Where it was first sent. */
    public long firstFrame() {
        return exchange.firstFrame;
    }

    public long firstRepeatFrame() {
        return firstRepeatFrame;
    }

    public int repeats() {
        return repeats;
    }

    /** From the first time that it was sent to the last. */
    public long nanos() {
        return exchange.lastTime - exchange.firstTime;
    }

    /** Whether its answer passed the capture point before it was repeated. */
    public boolean lostItsAnswer() {
        return lostItsAnswer;
    }

    /** Data proves that a REQ or a REP was accepted, whatever became of its answer. */
    public boolean succeeded() {
        return exchange.isAnswered
                || ((attribute() == Cm.REQ || attribute() == Cm.REP)
                        && direction != null
                        && direction.connection().total(Direction::packets) > 0);
    }
}
