package org.ibscope.analysis.connection;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.ibscope.analysis.core.Host;
import org.ibscope.dissect.ib.Operation;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Packet;
import org.jspecify.annotations.Nullable;

/**
 * The packets from one end of a connection to the other: this end's requests, and its answers to the other's. Copies
 * that a mirror made are in {@link #duplicates} and nowhere else. CM messages are not counted.
 */
public final class Direction extends MarkingCounter {
    /** The key of a direction that no packet or CM message has named. */
    static final long UNNAMED = -1;

    private static final int VARIES = -2;

    long key = UNNAMED;

    Connection connection;
    Direction opposite = this;

    @Nullable
    Sequence sequence;

    Pairing.@Nullable Candidate candidate;

    long lastFrame;
    long lastTime;
    long payloadBytes;
    long duplicates;
    int lastPsn = Envelope.ABSENT;
    int lastIpId = Envelope.ABSENT;
    short mtu;

    /** IP IDs change from packet to packet, so that only a copy repeats one. */
    boolean isNumbered;

    boolean isSampled;

    private final Host source;
    private final Host destination;
    private int sourcePort = Envelope.ABSENT;

    Direction(Connection connection, Host source, Host destination) {
        this.connection = connection;
        this.source = source;
        this.destination = destination;
    }

    /** Reads from each of its cache lines, for the {@link Prefetcher}. */
    long touch() {
        return marking + lastFrame + mtu;
    }

    void count(Packet packet, Segment segment) {
        Envelope envelope = packet.envelope();
        int markingKey = Marking.keyOf(envelope, segment.opcode.operation() == Operation.CNP);
        MarkingCounter counter = markingKey == marking && envelope.sourcePort == sourcePort
                ? this
                : remark(markingKey, envelope, segment);
        counter.count(envelope.wireTrafficClass(), packet.wireLength());
        lastFrame = segment.frame;
        lastTime = segment.time;
    }

    private MarkingCounter remark(int markingKey, Envelope envelope, Segment segment) {
        if (segment.opcode.operation() != Operation.CNP) {
            connection.service = segment.opcode.service();
        }
        usePort(envelope.sourcePort, segment);
        return counterOf(markingKey, segment.frame);
    }

    void usePort(int port, Segment segment) {
        if (segment.opcode.operation() != Operation.CNP) {
            sourcePort = sourcePort == Envelope.ABSENT || sourcePort == port ? port : VARIES;
        }
    }

    /** Learns the path MTU from a First or Middle packet, which is always full. */
    void cutAt(int payload) {
        if (payload != mtu
                && Integer.bitCount(payload) == 1
                && payload >= Psn.SMALLEST_MTU
                && payload <= Psn.LARGEST_MTU) {
            mtu = (short) payload;
        }
    }

    /** The size at which the other end cuts its READ responses, as far as is known; else 0. */
    int responseMtu() {
        return opposite.mtu != 0 ? opposite.mtu : connection.mtu();
    }

    boolean isNamed() {
        return key != UNNAMED;
    }

    public Connection connection() {
        return connection;
    }

    public Direction opposite() {
        return opposite;
    }

    public Host source() {
        return source;
    }

    public Host destination() {
        return destination;
    }

    public End from() {
        return opposite.to();
    }

    public End to() {
        return new End(destination, isNamed() ? (int) key & Psn.MASK : Envelope.ABSENT);
    }

    /** Whether any packet was captured in this direction. */
    public boolean isSeen() {
        return isUsed();
    }

    /** Whether its packets are samples, so that their sequence is not followed. */
    public boolean isSampled() {
        return isSampled;
    }

    /** The markings of all packets but CNPs, in order of appearance. */
    public List<Marking> markings() {
        return markings(false);
    }

    /** The markings of the CNPs sent in this direction, which answer marks in the opposite one. */
    public List<Marking> cnpMarkings() {
        return markings(true);
    }

    private List<Marking> markings(boolean ofCnps) {
        if (nextCounter == null) {
            return isSeen() && Marking.isOfCnps(marking) == ofCnps ? List.of(new Marking(this)) : List.of();
        }
        List<Marking> found = new ArrayList<>(1);
        for (MarkingCounter each = this; each != null; each = each.nextCounter) {
            if (Marking.isOfCnps(each.marking) == ofCnps) {
                found.add(new Marking(each));
            }
        }
        return found;
    }

    private long sum(boolean ofCnps, ToLongFunction<MarkingCounter> part) {
        long sum = 0;
        for (MarkingCounter each = this; each != null; each = each.nextCounter) {
            sum += Marking.isOfCnps(each.marking) == ofCnps ? part.applyAsLong(each) : 0;
        }
        return sum;
    }

    /** Resends included, CNPs not. */
    public long packets() {
        return sum(false, each -> each.markedPackets);
    }

    public long bytes() {
        return sum(false, each -> each.markedBytes);
    }

    public long cnps() {
        return sum(true, each -> each.markedPackets);
    }

    /** Payload, counted once however often it was sent. */
    public long payloadBytes() {
        return payloadBytes;
    }

    public long duplicates() {
        return duplicates;
    }

    /** The frame of its first packet, or 0. */
    public long firstFrame() {
        return markedFrom;
    }

    /** The size at which this end cuts messages, or 0 if it sent none that needed cutting. */
    public int mtu() {
        return mtu;
    }

    /** The UDP source port of all its packets, or {@link Envelope#ABSENT} if they have none or several. */
    public int sourcePort() {
        return Math.max(sourcePort, Envelope.ABSENT);
    }

    /** What became of the requests that were sent in this direction. */
    public Requests requests() {
        return sequence == null ? Requests.NONE : sequence;
    }

    /** {@code 192.0.2.1 → 192.0.2.2 QP 0x81}. */
    @Override
    public String toString() {
        return (isNamed() ? source : from()) + " → " + to();
    }
}
