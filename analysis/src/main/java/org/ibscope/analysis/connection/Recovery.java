package org.ibscope.analysis.connection;

import static java.util.Objects.requireNonNull;

import org.ibscope.dissect.ib.Aeth;
import org.ibscope.dissect.ib.Operation;
import org.ibscope.dissect.model.Packet;
import org.jspecify.annotations.Nullable;

/**
 * Explains the packets of a sequence that do not come in order. Each is a copy, a latecomer or a resend; NAKs and
 * resends for one PSN make one {@link Incident}. A gap alone proves nothing against the network.
 */
final class Recovery {
    /** After a longer silence a resend is the work of a timer, and not a reaction to a packet. */
    static final long PATIENCE_NANOS = 10_000_000;

    final Gaps gaps = new Gaps();
    long naks;
    long rnrNaks;
    long losses;
    long retransmitted;
    long stalled;

    private final Sequence sequence;

    private @Nullable Incident incident;

    /** Where the resend that is under way will go on, or {@link Psn#NONE}. */
    private long cursor = Psn.NONE;

    private long rewindFrame;
    private @Nullable ReadDepthCheck excess;

    /** A closed incident that is held back until it is clearer whether the capture has copies. */
    private @Nullable Incident doubtful;

    Recovery(Sequence sequence) {
        this.sequence = sequence;
    }

    boolean isUnderWay() {
        return incident != null;
    }

    /** Whether the requester has gone back after a silence, and no NAK explains it. */
    boolean isTimingOut() {
        return incident != null && incident.waited >= PATIENCE_NANOS && !incident.wasRefused();
    }

    boolean resendsNext(long position) {
        return position == cursor;
    }

    void skip(Segment segment, long position) {
        segment.gap = position - sequence.next;
        gaps.requests().add(sequence.next, position, segment.frame);
    }

    void skipResponses(long from, long to) {
        sequence.tracking.segment.gap += to - from;
        gaps.responses().add(from, to, sequence.tracking.segment.frame);
    }

    /** Notes a new request, and says whether an incident is still open. */
    boolean moveOn() {
        cursor = Psn.NONE;
        if (incident != null && incident.isAnswered) {
            close();
        } else if (incident != null) {
            incident.hasMovedOn = true;
        }
        return incident != null;
    }

    /** Takes a request whose PSN the sequence has passed. */
    void repeat(Packet packet, Segment segment, long position) {
        Direction requester = sequence.requester;
        long idle = Math.max(0, segment.time - sequence.lastTime);
        boolean isPrompt = idle < PATIENCE_NANOS;
        boolean isRead = segment.opcode.operation() == Operation.READ_REQUEST;
        boolean goesOn = position == cursor || (cursor != Psn.NONE && position > cursor && isPrompt);
        boolean isAsked = incident != null && incident.awaitsResend && (isPrompt || !incident.isAnswered);
        boolean followsGap = isRead && gaps.lacksResponse(position);
        boolean isExpected = position == cursor
                || (isAsked && position <= requireNonNull(incident).position)
                || ((goesOn || isAsked || followsGap || segment.mayBeAsked) && !Copies.areLikely(sequence));
        if (!isExpected && Copies.isRequest(sequence, segment, position)) {
            return;
        }
        int span = isRead ? Psn.span(segment.dmaLength(packet), requester.connection.mtu()) : 1;
        boolean wasMissing = gaps.fillRequest(position, span) || position < sequence.first;
        if (wasMissing) {
            requester.payloadBytes += segment.payload;
            if (segment.opcode.endsMessage()) {
                sequence.count(segment.opcode.operation());
            }
        }
        sequence.lastTime = segment.time;
        if (wasMissing && isPrompt && !goesOn && !isAsked && !segment.mayBeAsked) {
            segment.role = Segment.Role.LATE;
            gaps.late(position, sequence.next, segment.frame, position >= sequence.first && requester.duplicates == 0);
            return;
        }
        if (isAsked && !(goesOn && position > requireNonNull(incident).position)) {
            obey(position);
        } else if (!goesOn) {
            boolean mayBeCopy = isPrompt && !Copies.areRuledOut(sequence, segment, followsGap && segment.isWhole);
            if (mayBeCopy && (Copies.isNeedless(sequence, segment, idle) || Copies.areLikely(sequence))) {
                segment.role = Segment.Role.DUPLICATE;
                return;
            }
            Incident open = goBack(segment, position, idle, wasMissing);
            open.mayBeCopies = mayBeCopy && (open.mayBeCopies || open.frame() == segment.frame);
        }
        resend(segment, position, span);
    }

    private void obey(long position) {
        Incident asked = requireNonNull(incident);
        asked.awaitsResend = false;
        asked.restarts += position < asked.position ? 1 : 0;
        beginRound(asked);
    }

    private void beginRound(Incident of) {
        of.rounds++;
        of.silentRounds++;
        of.hasMovedOn = false;
        rewindFrame = sequence.tracking.segment.frame;
    }

    /** The requester went back, and no NAK in the capture asked it to. */
    private Incident goBack(Segment segment, long position, long idle, boolean wasMissing) {
        boolean isPrompt = idle < PATIENCE_NANOS;
        boolean seesAnswers = sequence.answered != Psn.NONE;
        Incident open = incident;
        boolean isSame = open != null
                && (open.isAnswered
                        ? isPrompt && open.sequenceNaks > 0 && position <= open.position
                        : position <= open.position || (!open.isSeen && seesAnswers));
        if (open == null || !isSame) {
            // What was taken for a latecomer was the start of this resend, if the packets after it come again.
            boolean beganEarlier = isPrompt && gaps.retractLate(position - 1, sequence.requester.lastFrame);
            retransmitted += beganEarlier ? 1 : 0;
            Incident.Place place =
                    beganEarlier || wasMissing ? Incident.Place.REQUEST_BEFORE_CAPTURE : placeOf(position);
            open = open(beganEarlier ? position - 1 : position, place, segment.time - idle);
            open.isSeen = true;
        }
        beginRound(open);

        boolean isExplained = open.wasRefused() || open.rereads > 0;
        if (segment.mayBeAsked) {
            return open;
        }
        if (segment.fetches()
                && !isSame
                && (gaps.lacksResponse(position) || (isPrompt && position < sequence.answered))) {
            open.rereads++;
        } else if (isPrompt && !seesAnswers && !sequence.tracking.hears(sequence.requester.opposite)) {
            open.unseenNaks++;
        } else if (idle < RecentPackets.COPY_NANOS) {
            open.unseenNaks += isExplained ? 0 : 1;
        } else if (!isPrompt || !isExplained) {
            open.timeoutFrame = open.timeouts++ == 0 ? segment.frame : open.timeoutFrame;
            open.waited += idle;
        }
        return open;
    }

    private Incident.Place placeOf(long position) {
        if (gaps.lacksResponse(position)) {
            return Incident.Place.RESPONSE_BEFORE_CAPTURE;
        }
        return position < sequence.answered ? Incident.Place.RESPONSE_AFTER_CAPTURE : Incident.Place.UNKNOWN;
    }

    private void resend(Segment segment, long position, int span) {
        segment.role = Segment.Role.RESEND;
        retransmitted++;
        cursor = position + span < sequence.next ? position + span : Psn.NONE;
        sequence.isDisturbed = true;
        if (sequence.tracking.showsFrames) {
            segment.originalFrame = sequence.tracking.recent.request(segment, sequence.requester);
        }
        if (incident != null) {
            incident.noteResend(segment, position);
        }
    }

    void nak(Packet packet, Segment segment, long position) {
        int code = segment.syndrome() & 0x1F;
        boolean isRnr = segment.answer() == Aeth.RNR_NAK;
        if ((!isRnr && segment.answer() != Aeth.NAK)
                || Copies.isNak(sequence, segment, rewindFrame, isRnr ? Aeth.rnrWaitNanos(code) : Long.MAX_VALUE)) {
            return;
        }
        Nak.Cause cause;
        Message request = null;
        if (isRnr) {
            cause = notReady(segment, position, code);
        } else if (code == Aeth.SEQUENCE_ERROR) {
            cause = outOfSequence(segment, position);
        } else {
            request = sequence.outstanding.find(position);
            cause = fail(code);
        }
        if (!sequence.requester.opposite.isSampled) {
            sequence.passTo(position);
            sequence.answered = Math.max(sequence.answered, position);
        }
        sequence.lastTime = segment.time;
        Nak nak = new Nak(sequence.requester, cause, segment.psn, code, segment.frame, request);
        for (ConnectionListener listener : sequence.tracking.listeners) {
            listener.nak(nak, packet);
        }
    }

    private Nak.Cause notReady(Segment segment, long position, int timer) {
        Incident open = refused(segment, position, false);
        rnrNaks++;
        open.rnrNaks++;
        open.rnrTimer = timer;
        return Nak.Cause.NOT_READY;
    }

    private Nak.Cause outOfSequence(Segment segment, long position) {
        naks++;
        if (incident != null
                && incident.rnrNaks > 0
                && !incident.isAnswered
                && (position == incident.position || incident.awaitsResend)) {
            return Nak.Cause.AFTER_NOT_READY;
        }
        boolean wasOvertaken = gaps.blameLate(position);
        Incident open = refused(segment, position, wasOvertaken && incident != null && incident.isReordering);
        open.isReordering |= wasOvertaken;
        open.sequenceNaks++;
        return open.isReordering ? Nak.Cause.REORDERING : Nak.Cause.LOSS;
    }

    /** The incident that a NAK belongs to. */
    private Incident refused(Segment segment, long position, boolean isSequel) {
        Incident open = incident;
        if (open == null || !(isSequel || (open.position == position && !open.isAnswered))) {
            boolean isMissing = gaps.lacksRequest(position);
            boolean isSeen =
                    !isMissing && sequence.hasRequests && position >= sequence.first && position < sequence.next;
            open = open(
                    position,
                    isMissing
                            ? Incident.Place.REQUEST_BEFORE_CAPTURE
                            : isSeen && !sequence.requester.isSampled
                                    ? Incident.Place.REQUEST_AFTER_CAPTURE
                                    : Incident.Place.UNKNOWN,
                    segment.time);
            open.isSeen = isSeen;
        } else if (!open.wasRefused() && open.rounds == 1 && open.waited < PATIENCE_NANOS) {
            // A sniffer that merges two directions can put a resend just before the NAK that caused it.
            open.timeouts = open.unseenNaks = open.rereads = 0;
            open.waited = 0;
            return open;
        }
        open.awaitsResend = true;
        open.silentRounds = 0;
        open.end = segment.time;
        return open;
    }

    private Nak.Cause fail(int code) {
        naks++;
        if (excess != null) {
            excess.confirm();
            excess = null;
        }
        if (incident != null) {
            incident.isAnswered = true;
        }
        sequence.requester.connection.end(
                Connection.State.FAILED, Aeth.ERRORS.name(code).intern());
        return Nak.Cause.FATAL;
    }

    /** Takes an ACK or a READ response for a PSN that was answered before. */
    void repeatedResponse(Segment segment, long position) {
        Direction responder = sequence.requester.opposite;
        boolean isExpected = retransmitted > 0 && responder.duplicates == 0 && !responder.isNumbered;
        if (!isExpected && segment.copies(sequence.tracking.recent.original(segment, responder))) {
            return;
        }
        if (gaps.fillResponse(position)) {
            responder.payloadBytes += segment.payload;
        }
        if (segment.opcode.operation() != Operation.ACKNOWLEDGE && retransmitted > 0) {
            segment.role = Segment.Role.RESEND;
        }
        sequence.lastTime = segment.time;
        answered(segment, position);
    }

    void answered(Segment segment, long position) {
        if (!segment.opcode.beginsMessage()) {
            // No request has the PSN of a Middle or Last response, so none is missing there.
            gaps.fillRequest(position, 1);
        }
        if (incident != null && position >= incident.position) {
            incident.noteAnswer(segment);
        }
        if (excess != null && excess.isSettledBy(segment, position)) {
            excess = null;
        }
    }

    void suspectDepth(long position) {
        if (excess == null && incident == null) {
            excess = new ReadDepthCheck(sequence, position);
        }
    }

    private Incident open(long position, Incident.Place place, long start) {
        close();
        incident = new Incident(sequence.requester, position, place, sequence.tracking.segment.frame, start);
        sequence.isDisturbed = true;
        return incident;
    }

    private void close() {
        if (incident != null) {
            if (incident.isWaitingForReceiver()) {
                incident.end += Aeth.rnrWaitNanos(incident.rnrTimer);
            }
            release();
            if (incident.mayBeCopies && !incident.wasRefused()) {
                doubtful = incident;
            } else {
                report(incident);
            }
            incident = null;
        }
    }

    private void release() {
        if (doubtful != null && Copies.areLikely(sequence)) {
            retransmitted -= doubtful.resent;
        } else if (doubtful != null) {
            report(doubtful);
        }
        doubtful = null;
    }

    private void report(Incident closed) {
        closed.requester = sequence.requester;
        stalled += closed.nanos();
        losses += closed.isReordering ? 0 : closed.sequenceNaks + closed.rereads + closed.unseenNaks + closed.timeouts;
        for (ConnectionListener listener : sequence.tracking.listeners) {
            listener.incident(closed);
        }
    }

    /** Takes back a resend that has turned out to be the start of another connection. */
    void retract() {
        if (incident != null
                && isTimingOut()
                && incident.rounds == 1
                && sequence.tracking.segment.time - incident.end < PATIENCE_NANOS) {
            retransmitted -= incident.resent;
            incident = null;
        }
    }

    /** Takes over from the recovery that saw this sequence's responses while the directions were unpaired. */
    void absorb(Recovery other) {
        if (incident == null && other.incident != null && !other.incident.isAnswered) {
            incident = other.incident;
            incident.position = sequence.position(incident.psn());
            sequence.isDisturbed = true;
        } else {
            other.close();
        }
        naks += other.naks;
        rnrNaks += other.rnrNaks;
        losses += other.losses;
        stalled += other.stalled;
    }

    void finish() {
        if (incident != null && !incident.isAnswered) {
            Verdicts.judge(incident, sequence);
            gaps.forgetFrom(incident.position);
        }
        close();
        release();
    }
}
