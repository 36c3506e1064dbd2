package org.ibscope.dissect.pipeline;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ibscope.capture.FrameSource;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Protocols;
import org.ibscope.dissect.model.Tracker;
import org.jspecify.annotations.Nullable;

/**
 * The one path from bytes to results. Each worker takes a batch through every stage, so the batch stays in one core's
 * cache: read, dissect, decode what only earlier frames explain, track, format, write. Dissecting and formatting run
 * in parallel; each of the others takes the batches in capture order.
 */
public final class Pipeline {
    /** More workers than this only queue at the ordered stages, and cost memory. */
    private static final int MAX_WORKERS = 8;

    /** Input that ends within so many batches is not worth further threads. */
    private static final int SMALL_INPUT = 32;

    private final Workshop workshop;
    private final List<Tracker> decoders;
    private final List<Tracker> trackers = new ArrayList<>();
    private Supplier<? extends Sink> sinks = () -> Sink.NONE;
    private @Nullable Predicate<Packet> screen;
    private long limit = Long.MAX_VALUE;
    private int workers = Math.min(MAX_WORKERS, Runtime.getRuntime().availableProcessors());

    /**
     * How a run ended.
     *
     * @param damage why the input could not be read to its end; every frame before that was processed
     */
    public record Outcome(long frames, @Nullable IOException damage) {}

    /** A pipeline serves one capture, since its trackers remember. */
    public Pipeline(Protocols protocols) {
        this(protocols, new Workshop(protocols));
    }

    Pipeline(Protocols protocols, Workshop workshop) {
        this.workshop = workshop;
        this.decoders = protocols.newTrackers();
    }

    /** Adds a tracker, which sees each frame after the protocols' own trackers and those added before it. */
    public Pipeline track(Tracker tracker) {
        trackers.add(tracker);
        return this;
    }

    public Pipeline output(Supplier<? extends Sink> sinkPerWorker) {
        sinks = sinkPerWorker;
        return this;
    }

    /**
     * Marks the frames that fail a test as {@linkplain Packet#isRejected rejected}, before any tracker has seen them and
     * on many threads. Trackers and sinks still get every frame. The test must not read what an analysis adds.
     */
    public Pipeline screen(Predicate<Packet> test) {
        screen = test;
        return this;
    }

    /** Stops after so many frames. */
    public Pipeline limit(long frames) {
        limit = frames;
        return this;
    }

    public Pipeline workers(int count) {
        workers = count;
        return this;
    }

    /**
     * Processes the source to its end. Interrupting the caller abandons the run.
     *
     * @throws IOException if a sink fails; a failure of the input is part of the outcome
     */
    public Outcome run(FrameSource source) throws IOException {
        Run run = new Run(new Intake(source, limit));
        run.startWorkers(1);
        return run.finish();
    }

    /**
     * The same with the caller as the first worker, which spares each of many small captures a thread and a move to another
     * core. The caller cannot leave while a pipe holds it up.
     */
    public Outcome runHere(FrameSource source) throws IOException {
        Run run = new Run(new Intake(source, limit));
        run.newWorker().run();
        return run.finish();
    }

    private final class Run {
        private final Intake intake;
        private final TrackingStage decoding = new TrackingStage(decoders);
        private final TrackingStage tracking = new TrackingStage(trackers);
        private final Turnstile writing = new Turnstile();
        private int running;
        private @Nullable Throwable failure;

        Run(Intake intake) {
            this.intake = intake;
        }

        /** The caller only waits, so that it can leave when the output closes while a worker is stuck on a pipe. */
        synchronized Outcome finish() throws IOException {
            try {
                while (running > 0 && failure == null) {
                    wait();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                fail(new InterruptedIOException("interrupted"));
            }
            if (failure instanceof IOException e) {
                throw e;
            } else if (failure instanceof Error e) {
                throw e;
            } else if (failure != null) {
                throw failure instanceof RuntimeException e ? e : new IllegalStateException(failure);
            }
            return new Outcome(intake.frames(), intake.failure());
        }

        private synchronized void startWorkers(int count) {
            for (int i = 0; i < count; i++) {
                Thread thread = new Thread(newWorker(), "ibscope-worker");
                thread.setDaemon(true);
                thread.start();
            }
        }

        private synchronized Worker newWorker() {
            Worker worker = new Worker(sinks.get());
            running++;
            return worker;
        }

        private synchronized void fail(Throwable cause) {
            failure = failure == null ? cause : failure;
            decoding.abandon();
            tracking.abandon();
            writing.abandon();
        }

        private synchronized void workerEnded() {
            running--;
            notifyAll();
        }

        private final class Worker implements Runnable {
            private final Workbench bench = workshop.borrow();
            private final Intake.Block block = bench.block;
            private final Sink sink;

            Worker(Sink sink) {
                this.sink = sink;
            }

            @Override
            public void run() {
                try {
                    while (intake.take(block) && process()) {
                        if (block.sequence == SMALL_INPUT) {
                            startWorkers(workers - 1);
                        }
                    }
                } catch (IOException | InterruptedException | RuntimeException | Error e) {
                    fail(e);
                } finally {
                    workshop.giveBack(bench);
                    workerEnded();
                }
            }

            private boolean process() throws IOException, InterruptedException {
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException("interrupted");
                }
                bench.dissect(screen);
                if (!decoding.take(bench) || !tracking.take(bench)) {
                    return false;
                }
                int formatted = 0;
                boolean isLight = block.sequence > SMALL_INPUT;
                do {
                    formatted = format(formatted);
                    isLight &= sink.isLight();
                    if (!writing.await(block.sequence)) {
                        return false;
                    }
                    sink.flush();
                } while (formatted < block.size);
                writing.pass(block.sequence);
                if (isLight) {
                    block.batch.enlarge();
                }
                return true;
            }

            private int format(int from) {
                int next = from;
                while (next < block.size && !sink.isFull()) {
                    sink.accept(bench.packets[next++]);
                }
                return next;
            }
        }
    }
}
