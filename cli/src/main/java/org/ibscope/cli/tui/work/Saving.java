package org.ibscope.cli.tui.work;

import java.io.IOException;
import java.nio.file.Path;
import org.ibscope.analysis.core.Words;
import org.ibscope.cli.export.FrameExport;
import org.ibscope.dissect.filter.Filter;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.store.FrameStore;

/** Writes the frames that pass a filter to a file, which appears only if all were written. */
public final class Saving extends Task {
    private final Job<String> job;

    /** A file is saved to its end. A pipe may never end, so it is saved as far as it has come. */
    public Saving(Reading reading, Filter filter, FrameExport export, Path target) {
        super("saving", reading);
        int last = reading.percent().isPresent()
                ? FrameStore.CAPACITY
                : reading.store().frames();
        job = new Job<>("save", () -> {
            try (export) {
                long count = copy(filter, last, export);
                if (isCancelled()) {
                    return "Stopped; nothing was saved";
                }
                export.commit(reading.dropped());
                return "Saved " + Words.count(count, "frame") + " to " + target;
            } catch (IOException e) {
                return "Cannot save " + target + ": " + e.getMessage();
            }
        });
    }

    private long copy(Filter filter, int last, FrameExport export) throws IOException {
        long count = 0;
        for (Packet frame = walk.next(last); frame != null; frame = walk.next(last)) {
            if (filter.matches(frame)) {
                export.write(frame);
                count++;
            }
        }
        return count;
    }

    /** Waits for the line that says how it ended. */
    public String outcome() {
        return job.await();
    }

    @Override
    public boolean isDone() {
        return job.poll() != null;
    }
}
