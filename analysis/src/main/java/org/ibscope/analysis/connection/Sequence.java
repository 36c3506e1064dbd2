package org.ibscope.analysis.connection;

import org.ibscope.analysis.core.Occurrences;
import org.ibscope.dissect.ib.Aeth;
import org.ibscope.dissect.ib.Opcode;
import org.ibscope.dissect.ib.Operation;
import org.ibscope.dissect.model.Packet;
import org.jspecify.annotations.Nullable;

/**
 * One requester's PSN space: its requests, and the responses that come the other way. This class follows what comes in
 * order; everything else is left to a {@link Recovery}, which a healthy connection never has.
 */
final class Sequence extends Ledger {
    final Tracking tracking;
    Direction requester;

    /** The first position seen, and the one that the next new request will have. */
    long first;

    long next;

    /** The first position that no response has covered, or {@link Psn#NONE}. */
    long answered = Psn.NONE;

    long firstTime = Long.MAX_VALUE;

    /** The time of the last request or response. */
    long lastTime;

    int firstContent;
    int msn;
    boolean hasRequests;

    /** Whether a response fitted this requester and others alike, and so was given to none. */
    boolean mayBeAnswered;

    /** Whether even a request with the next PSN needs a closer look. */
    boolean isDisturbed = true;

    /** The largest payload, the position at which it was first sent, and the largest until then. */
    char largest;

    long largestPosition;
    char largestBefore;

    @Nullable
    Recovery recovery;

    Outstanding outstanding = Outstanding.NONE;

    /** The last request, if it is a READ whose span is not certain: its position, and its length or -1. */
    private long vagueRead = Psn.NONE;

    private int vagueLength;
    private @Nullable Operation unfinished;
    private boolean isResponding;

    Sequence(Tracking tracking, Direction requester, int psn) {
        this.tracking = tracking;
        this.requester = requester;
        first = next = psn;
    }

    /** Gives a direction what its stand-in learned from responses while the two directions were unpaired. */
    static void adopt(Direction requester, Direction standIn) {
        Sequence learned = standIn.sequence;
        Sequence own = requester.sequence;
        if (learned == null) {
            return;
        }
        if (own == null) {
            requester.sequence = learned;
            learned.requester = requester;
            return;
        }
        if (learned.answered != Psn.NONE) {
            own.answered = own.position(Psn.of(learned.answered));
            own.isResponding = learned.isResponding;
            own.msn = learned.msn;
        }
        if (learned.recovery != null) {
            own.recovery().absorb(learned.recovery);
        }
    }

    long position(int psn) {
        return next + Psn.distance(psn, (int) next);
    }

    /** How far a PSN lies outside those that the requester is known to have used. */
    long distanceTo(int psn) {
        long position = position(psn);
        long end = vagueRead == Psn.NONE ? next : vagueRead + Psn.span(vagueLength, Psn.SMALLEST_MTU);
        return position < first ? first - position : Math.max(0, position - end + 1);
    }

    Recovery recovery() {
        if (recovery == null) {
            recovery = new Recovery(this);
        }
        return recovery;
    }

    /** Whether a request starts a resend, as opposed to being new or continuing one. */
    boolean goesBackTo(int psn) {
        return position(psn) < next && (recovery == null || !recovery.resendsNext(position(psn)));
    }

    /** Reads from each of its cache lines, for the {@link Prefetcher}. */
    long touch() {
        return first + largestPosition + largest + (unfinished == null ? 0 : 1);
    }

    boolean expects(int psn) {
        return psn == Psn.of(next) && !isDisturbed;
    }

    /** Whether a response is for a request that was seen and has not been answered. */
    boolean awaits(int psn) {
        long position = position(psn);
        return position >= answered && position < next && answered != Psn.NONE;
    }

    /** Takes the request that {@link #expects} asked for. */
    void advance(Packet packet, Segment segment) {
        Opcode opcode = segment.opcode;
        if (unfinished != (opcode.beginsMessage() ? null : opcode.operation())) {
            if (segment.time - lastTime < Reuse.LONG_SILENCE_NANOS) {
                misplaced(requester, unfinished, packet);
            }
            unfinished = null;
        }
        extend(packet, segment);
    }

    private void misplaced(Direction direction, @Nullable Operation underWay, Packet packet) {
        for (ConnectionListener listener : tracking.listeners) {
            listener.misplaced(direction, tracking.segment.opcode, underWay, packet);
        }
    }

    private void extend(Packet packet, Segment segment) {
        long position = next++;
        lastTime = segment.time;
        requester.payloadBytes += segment.payload;
        if (segment.payload > largest) {
            largestBefore = largest;
            largest = (char) segment.payload;
            largestPosition = position;
        }
        if (unfinished == null) {
            if (outstanding == Outstanding.NONE) {
                outstanding = tracking.lendQueue();
            }
            outstanding.begin(position, packet, tracking, answered != Psn.NONE);
            unfinished = segment.opcode.operation();
        }
        if (segment.opcode.endsMessage()) {
            outstanding.end(position, segment);
            unfinished = null;
            complete(packet, segment, position);
        } else {
            requester.cutAt(segment.payload);
        }
    }

    private void complete(Packet packet, Segment segment, long position) {
        Operation operation = segment.opcode.operation();
        count(operation);
        if (operation == Operation.SEND || operation == Operation.WRITE) {
            return;
        }
        if (operation == Operation.READ_REQUEST) {
            long length = segment.dmaLength(packet);
            int mtu = requester.opposite.mtu;
            next = position + Psn.span(length, mtu);
            if (length < 0 || (mtu == 0 && length > Psn.SMALLEST_MTU)) {
                vagueRead = position;
                vagueLength = (int) Math.min(length, Integer.MAX_VALUE);
                isDisturbed = true;
            }
        }
        Setup setup = outstanding.awaitingResponse() > 1 ? requester.connection.setup : null;
        if (setup != null && setup.depth(requester) > 0 && outstanding.awaitingResponse() > setup.depth(requester)) {
            recovery().suspectDepth(position);
        }
    }

    /** Takes any request: the first, one after a gap, one that was seen before. */
    void request(Packet packet, Segment segment) {
        long position = position(segment.psn);
        boolean isFirst = !hasRequests;
        if (isFirst) {
            hasRequests = true;
            first = next = position;
            firstTime = segment.time;
            firstContent = Segment.contentOf(segment.print);
        }
        settleVagueRead(position);
        if (position < next) {
            recovery().repeat(packet, segment, position);
            return;
        }
        // After a READ whose span was guessed, or what may be another connection's start, a First may be missing.
        boolean follows =
                position == next && !isFirst && vagueRead == Psn.NONE && (recovery == null || !recovery.isTimingOut());
        if (position > next) {
            recovery().skip(segment, position);
        }
        if (position > next || (!follows && segment.opcode.beginsMessage())) {
            unfinished = null;
        }
        next = position;
        vagueRead = Psn.NONE;
        isDisturbed = recovery != null && recovery.moveOn();
        if (follows) {
            advance(packet, segment);
        } else {
            extend(packet, segment);
        }
    }

    /** Until responses have shown the path MTU, a READ may have used as many PSNs as any MTU gives it. */
    private void settleVagueRead(long position) {
        if (vagueRead == Psn.NONE) {
            return;
        }
        int known = requester.opposite.mtu;
        if (vagueLength < 0) {
            boolean asksAgain = position <= vagueRead
                    || (recovery != null && recovery.gaps.lacksResponse(position))
                    || tracking.segment.time - lastTime >= Recovery.PATIENCE_NANOS;
            next = Math.max(next, asksAgain ? Math.max(position, answered) : position);
        } else if (known != 0) {
            next = vagueRead + Psn.span(vagueLength, known);
        } else {
            for (int mtu = Psn.LARGEST_MTU; mtu >= Psn.SMALLEST_MTU; mtu /= 2) {
                long end = vagueRead + Psn.span(vagueLength, mtu);
                next = end == position || (end < position && mtu == requester.connection.mtu()) ? end : next;
            }
        }
    }

    /** Takes a sampled request, which says only how far the requester has come. */
    void sample(Segment segment) {
        next = Math.max(next, position(segment.psn) + 1);
        hasRequests = true;
    }

    void response(Packet packet, Segment segment) {
        long position = position(segment.psn);
        if (segment.answer() != Aeth.ACK) {
            recovery().nak(packet, segment, position);
        } else if (position < answered) {
            recovery().repeatedResponse(segment, position);
        } else {
            accept(packet, segment, position);
        }
    }

    private void accept(Packet packet, Segment segment, long position) {
        Opcode opcode = segment.opcode;
        Direction responder = requester.opposite;
        responder.payloadBytes += segment.payload;
        lastTime = segment.time;
        if (!opcode.endsMessage()) {
            responder.cutAt(segment.payload);
        }
        if (position == answered
                && !isResponding
                && !opcode.beginsMessage()
                && recovery == null
                && responder.isSeen()
                && hasRequests) {
            // The opposite fault is not judged: a First amid a response answers a READ that was asked for again.
            misplaced(responder, null, packet);
        }
        if (position != answered || !opcode.isMiddle() || tracking.showsFrames) {
            match(segment, position);
            if (outstanding.isEmpty() && outstanding != Outstanding.NONE) {
                tracking.takeBack(outstanding);
                outstanding = Outstanding.NONE;
            }
        }
        isResponding = !opcode.endsMessage();
        answered = position + 1;
        if (!hasRequests) {
            next = answered;
        }
        if (recovery != null) {
            recovery.answered(segment, position);
        }
    }

    /** Finds the message that a response is for, and times it if this completes it. */
    private void match(Segment segment, long position) {
        Opcode opcode = segment.opcode;
        if (opcode.endsMessage()) {
            msn = segment.msn();
        }
        passTo(position);
        if (outstanding.isEmpty() || outstanding.first() > position) {
            if (!opcode.beginsMessage() && answered != Psn.NONE) {
                missResponses(isResponding ? answered : position - 1, position);
            }
            return;
        }
        boolean isLast = position == outstanding.last(requester);
        if (outstanding.needsResponse()) {
            missResponses(outstanding.first(), position);
        }
        if (isLast || outstanding.needsResponse()) {
            segment.requestFrame = outstanding.frame();
            segment.responseNanos = segment.time - outstanding.time();
        }
        if (isLast) {
            time(segment);
            outstanding.pop();
        }
    }

    /** Drops the messages that end before a position, which a response there implies are done. */
    void passTo(long position) {
        while (!outstanding.isEmpty() && outstanding.last(requester) < position) {
            if (outstanding.needsResponse()) {
                missResponses(outstanding.first(), outstanding.last(requester) + 1);
            }
            outstanding.pop();
        }
    }

    private void missResponses(long from, long to) {
        if (Math.max(from, answered) < to) {
            recovery().skipResponses(Math.max(from, answered), to);
        }
    }

    /** An answer during a recovery could be for either transmission, so it is not timed. */
    private void time(Segment segment) {
        if (recovery != null && recovery.isUnderWay()) {
            segment.requestFrame = 0;
        } else if (segment.requestFrame != 0 && segment.responseNanos >= 0 && tracking.concludes) {
            took(segment.responseNanos, outstanding.needsResponse(), tracking);
        }
    }

    /** Settles what is still open, because no more packets will come. */
    void finish() {
        if (recovery != null) {
            recovery.finish();
        }
    }

    @Override
    public long naks() {
        return recovery == null ? 0 : recovery.naks;
    }

    @Override
    public long rnrNaks() {
        return recovery == null ? 0 : recovery.rnrNaks;
    }

    @Override
    public long losses() {
        return recovery == null ? 0 : recovery.losses;
    }

    @Override
    public long retransmitted() {
        return recovery == null ? 0 : recovery.retransmitted;
    }

    @Override
    public long stalledNanos() {
        return recovery == null ? 0 : recovery.stalled;
    }

    @Override
    public Occurrences missed() {
        return recovery == null ? new Occurrences() : recovery.gaps.missed();
    }

    @Override
    public Occurrences reordered() {
        // A latecomer among copies is probably the copy of a frame that was missed.
        return recovery == null || requester.duplicates > 0 ? new Occurrences() : recovery.gaps.reordered();
    }

    @Override
    public boolean isLargestAcknowledged() {
        return hasRequests && answered > largestPosition;
    }
}
