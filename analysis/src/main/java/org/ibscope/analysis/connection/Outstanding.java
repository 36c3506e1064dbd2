package org.ibscope.analysis.connection;

import org.ibscope.dissect.ib.Extension;
import org.ibscope.dissect.ib.Opcode;
import org.ibscope.dissect.ib.Operation;
import org.ibscope.dissect.model.Packet;
import org.jspecify.annotations.Nullable;

/** A requester's unanswered messages, oldest first. When it may not grow, the oldest is forgotten. */
final class Outstanding {
    /** Stands in while nothing is outstanding, and is never added to. */
    static final Outstanding NONE = new Outstanding();

    private static final int MAX_MESSAGES = 4096;

    /** Enough to reach the first ACK, and little to waste where none is captured. */
    private static final int MAX_UNANSWERED = 64;

    private static final long OPEN = Long.MAX_VALUE;
    private static final long HAS_TARGET = 1 << 8;
    private static final long NEEDS_RESPONSE = 1 << 9;

    private static final int WORDS = 8;
    private static final int FIRST = 0;
    private static final int LAST = 1;
    private static final int FIRST_FRAME = 2;
    private static final int LAST_FRAME = 3;
    private static final int TIME = 4;
    private static final int ADDRESS = 5;
    private static final int LENGTH = 6;

    /** The R_Key in the high half; flags and the opcode in the low one. */
    private static final int DETAILS = 7;

    /** The next of those that {@link Tracking} has to lend. */
    @Nullable
    Outstanding nextSpare;

    private long[] ring = new long[WORDS];
    private int head;
    private int size;
    private int awaitingResponse;

    private int slot(int index) {
        return (head + index * WORDS) & (ring.length - 1);
    }

    /** Adds a message at the first of its packets that was seen. */
    void begin(long position, Packet packet, Tracking tracking, boolean isAnswered) {
        if (size > 0 && ring[slot(size - 1) + LAST] == OPEN) {
            ring[slot(size - 1) + LAST] = position - 1;
        }
        if (size * WORDS == ring.length) {
            makeRoom(tracking, isAnswered ? MAX_MESSAGES : MAX_UNANSWERED);
        }
        Segment segment = tracking.segment;
        Operation operation = segment.opcode.operation();
        int at = slot(size++);
        long details = segment.opcode.code();
        if (operation != Operation.SEND) {
            int target = segment.targetOffset(packet);
            if (target >= 0) {
                details |= HAS_TARGET | (Extension.R_KEY.get(packet.data(), target) << Integer.SIZE);
                ring[at + ADDRESS] = Extension.VA.get(packet.data(), target);
            }
            if (operation != Operation.WRITE) {
                details |= NEEDS_RESPONSE;
                awaitingResponse++;
            }
        }
        ring[at + FIRST] = position;
        ring[at + LAST] = OPEN;
        ring[at + FIRST_FRAME] = segment.frame;
        ring[at + LAST_FRAME] = 0;
        ring[at + LENGTH] = segment.dmaLength(packet);
        ring[at + DETAILS] = details;
    }

    private void makeRoom(Tracking tracking, int limit) {
        if (size >= limit || tracking.spareMessages < size) {
            pop();
            return;
        }
        tracking.spareMessages -= size;
        long[] larger = new long[2 * ring.length];
        System.arraycopy(ring, head, larger, 0, ring.length - head);
        System.arraycopy(ring, 0, larger, ring.length - head, head);
        ring = larger;
        head = 0;
    }

    /** Ends the newest message. */
    void end(long position, Segment segment) {
        if (size > 0) {
            int at = slot(size - 1);
            ring[at + LAST] = position;
            ring[at + LAST_FRAME] = segment.frame;
            ring[at + TIME] = segment.time;
        }
    }

    void pop() {
        awaitingResponse -= needsResponse() ? 1 : 0;
        head = slot(1);
        size--;
    }

    /** Reads the ends of the oldest message, for the {@link Prefetcher}. */
    long touch() {
        return ring[head + FIRST] + ring[head + DETAILS];
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** The READs, atomics and others that an ACK does not complete. */
    int awaitingResponse() {
        return awaitingResponse;
    }

    // The oldest message.

    long first() {
        return ring[head + FIRST];
    }

    /** Its last PSN, which for a READ is that of the last response. */
    long last(Direction requester) {
        return needsResponse() && Opcode.of(ring[head + DETAILS]).operation() == Operation.READ_REQUEST
                ? first() + Psn.span(ring[head + LENGTH], requester.responseMtu()) - 1
                : ring[head + LAST];
    }

    boolean needsResponse() {
        return (ring[head + DETAILS] & NEEDS_RESPONSE) != 0;
    }

    /** The frame of its last packet, or 0 if that was not seen. */
    long frame() {
        return ring[head + LAST_FRAME];
    }

    long time() {
        return ring[head + TIME];
    }

    /** The newest message that starts at or before a position. */
    @Nullable
    Message find(long position) {
        for (int index = size - 1; index >= 0; index--) {
            int at = slot(index);
            if (ring[at + FIRST] <= position) {
                long details = ring[at + DETAILS];
                return position > ring[at + LAST] && (details & NEEDS_RESPONSE) == 0
                        ? null
                        : new Message(
                                Opcode.of(details),
                                ring[at + FIRST_FRAME],
                                (details & HAS_TARGET) != 0,
                                ring[at + ADDRESS],
                                details >>> Integer.SIZE,
                                ring[at + LENGTH]);
            }
        }
        return null;
    }
}
