package org.ibscope.analysis.connection;

import org.ibscope.analysis.core.Occurrences;

/** One requester's work, and what the responder made of it. The defaults are those of an end that asked nothing. */
public interface Requests {
    Requests NONE = new Requests() {};

    /** The kinds of message. */
    enum Kind {
        SEND,
        WRITE,
        READ,
        ATOMIC,
        FLUSH
    }

    /** Messages of one kind, each counted once. */
    default long messages(Kind kind) {
        return 0;
    }

    /** NAKs received, without RNR NAKs. */
    default long naks() {
        return 0;
    }

    default long rnrNaks() {
        return 0;
    }

    /** How often it had to go back for a lost packet, whether a NAK, a gap or a timer told it. */
    default long losses() {
        return 0;
    }

    /** Request packets that were sent again. */
    default long retransmitted() {
        return 0;
    }

    /** The time spent waiting to resend, and resending. */
    default long stalledNanos() {
        return 0;
    }

    /** PSNs, of requests and of READ responses, that were skipped and never seen. Complete once the capture has ended. */
    default Occurrences missed() {
        return new Occurrences();
    }

    /** Packets that came after their successors and drew no NAK. */
    default Occurrences reordered() {
        return new Occurrences();
    }

    /** Whether the responder has acknowledged a packet of the largest size that was sent. */
    default boolean isLargestAcknowledged() {
        return false;
    }

    /** From the last packet of a SEND or WRITE to its ACK, as seen at the capture point. */
    default Latencies ackLatency() {
        return new Latencies();
    }

    /** From a READ, an atomic or a FLUSH to the end of its response. */
    default Latencies readLatency() {
        return new Latencies();
    }
}
