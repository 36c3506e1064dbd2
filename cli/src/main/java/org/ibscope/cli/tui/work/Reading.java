package org.ibscope.cli.tui.work;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.ibscope.analysis.connection.Connections;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.capture.FrameSource;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Tracker;
import org.ibscope.dissect.pipeline.Pipeline;
import org.ibscope.dissect.store.FrameStore;
import org.jspecify.annotations.Nullable;

/** The one pass over the capture, which stores and analyses its frames. Whatever ends it, what was read stays. */
public final class Reading {
    private final FrameSource source;
    private final long size;
    private final FrameStore store;
    private final Connections connections;
    private final Gate gate;
    private final Job<Result> job;
    private @Nullable Thread runner;
    private boolean stopped;

    /**
     * How it ended.
     *
     * @param problem why the capture could not be read to its end, unless the user stopped it
     */
    public record Result(
            Verdicts verdicts, boolean stopped, @Nullable String problem) {}

    /** Starts at once. {@code size} is the file's, or 0 if it is unknown. */
    public Reading(FrameSource source, long size, Pipeline pipeline, Analysis analysis, FrameStore store) {
        this.source = source;
        this.size = size;
        this.store = store;
        Supplier<Verdicts> verdicts = Verdicts.watch(analysis);
        connections = Connections.of(analysis);
        gate = new Gate(analysis);
        pipeline.track(gate).output(store::newSink);
        job = new Job<>("reader", () -> read(pipeline, verdicts));
    }

    private Result read(Pipeline pipeline, Supplier<Verdicts> verdicts) {
        IOException failure;
        try {
            setRunner(Thread.currentThread());
            failure = pipeline.run(source).damage();
        } catch (IOException e) {
            failure = e;
        }
        setRunner(null);
        gate.close();
        boolean wasStopped = failure instanceof InterruptedIOException;
        return new Result(verdicts.get(), wasStopped, failure == null || wasStopped ? null : failure.getMessage());
    }

    private synchronized void setRunner(@Nullable Thread thread) {
        runner = thread;
        if (stopped) {
            stop();
        }
    }

    /** Ends the pass, even on a pipe that has gone quiet. */
    public synchronized void stop() {
        stopped = true;
        if (runner != null) {
            runner.interrupt();
        }
    }

    public FrameStore store() {
        return store;
    }

    /** The filter for a connection, whose directions may have borne different numbers until they were paired. */
    public Optional<String> filterOfConnection(int id) {
        synchronized (gate) {
            return connections.all().stream()
                    .filter(flow -> flow.ids().contains(id))
                    .findFirst()
                    .map(flow -> flow.filter());
        }
    }

    /** The frames that the sniffer has dropped so far. */
    public long dropped() {
        return source.dropped();
    }

    /** Null while it goes on. */
    public @Nullable Result result() {
        return job.poll();
    }

    /** How much of the file has been read; empty for a pipe. */
    public OptionalInt percent() {
        return size == 0 ? OptionalInt.empty() : OptionalInt.of((int) Math.min(99, 100 * source.bytesRead() / size));
    }

    /** Keeps the workers of an abandoned run away from the analysis while it concludes. */
    private static final class Gate implements Tracker {
        private final Tracker tracker;
        private boolean closed;

        Gate(Tracker tracker) {
            this.tracker = tracker;
        }

        @Override
        public synchronized void accept(Packet frame) {
            if (!closed) {
                tracker.accept(frame);
            }
        }

        @Override
        public synchronized void preview(Packet[] frames, int from, int to) {
            if (!closed) {
                tracker.preview(frames, from, to);
            }
        }

        synchronized void close() {
            closed = true;
        }
    }
}
