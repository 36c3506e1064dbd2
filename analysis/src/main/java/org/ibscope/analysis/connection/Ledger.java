package org.ibscope.analysis.connection;

import org.ibscope.dissect.ib.Operation;
import org.jspecify.annotations.Nullable;

/** The messages that a requester sent, and how long they took. */
abstract class Ledger implements Requests {
    // Unsigned: four billion messages on one connection make a capture of 300 GB.
    private int sends;
    private int writes;
    private int reads;
    private int atomics;
    private int flushes;
    private @Nullable Latencies ackLatency;
    private @Nullable Latencies readLatency;

    /** Reads what the end of a message will change, for the {@link Prefetcher}. */
    final int touchCounts() {
        return sends;
    }

    final void count(Operation operation) {
        switch (operation) {
            case WRITE -> writes++;
            case SEND -> sends++;
            case READ_REQUEST -> reads++;
            case FLUSH -> flushes++;
            default -> atomics++;
        }
    }

    final void took(long nanos, boolean isFetch, Tracking tracking) {
        Latencies latencies = isFetch ? readLatency : ackLatency;
        if (latencies == null) {
            if (tracking.spareHistograms == 0) {
                return;
            }
            tracking.spareHistograms--;
            latencies = new Latencies();
            readLatency = isFetch ? latencies : readLatency;
            ackLatency = isFetch ? ackLatency : latencies;
        }
        latencies.add(nanos);
    }

    @Override
    public final long messages(Kind kind) {
        return Integer.toUnsignedLong(
                switch (kind) {
                    case SEND -> sends;
                    case WRITE -> writes;
                    case READ -> reads;
                    case ATOMIC -> atomics;
                    case FLUSH -> flushes;
                });
    }

    @Override
    public final Latencies ackLatency() {
        return ackLatency == null ? new Latencies() : ackLatency;
    }

    @Override
    public final Latencies readLatency() {
        return readLatency == null ? new Latencies() : readLatency;
    }
}
