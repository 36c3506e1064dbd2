package org.ibscope.analysis.files;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ibscope.capture.CaptureReader;
import org.ibscope.capture.FrameBatch;
import org.ibscope.capture.FrameSource;
import org.jspecify.annotations.Nullable;

/**
 * Files whose names say that they are one rotated capture, in order of time. Whether they are shows only at the end of
 * each, so a series is read as one capture for as long as a file begins where the last one ended, and then as another.
 */
public final class Series implements FrameSource {
    /** The silence that is believed between two files with consecutive counters, and between others. */
    private static final long COUNTED_GAP_NANOS = 60_000_000_000L;

    private static final long UNCOUNTED_GAP_NANOS = 10_000_000_000L;
    /** A sniffer's queues put frames slightly out of order. */
    private static final long DISORDER_NANOS = 1_000_000;

    private final Deque<Member> waiting;
    private final List<Member> empty;
    private final Set<Integer> emptyCounters = new HashSet<>();
    private final List<Part> parts = new ArrayList<>();
    private Opener opener = name -> CaptureReader.open(new File(name));
    private Member current;
    private volatile @Nullable FrameSource source;
    private volatile long bytesBefore;
    private String format = "";
    private long droppedBefore;
    private long frames;
    private long lastTime;
    private long longestSilence;

    /** Opens a file by the name that the user gave it. */
    @FunctionalInterface
    public interface Opener {
        FrameSource open(String name) throws IOException;
    }

    /** One file of a capture. */
    public record Part(String file, long frames) {}

    record Member(CaptureFile file, int counter, long firstTime) {}

    /** The empty files are those of a sniffer that rotates by time and saw nothing. They count to the last capture. */
    Series(List<Member> timed, List<Member> empty) {
        waiting = new ArrayDeque<>(timed);
        current = timed.getFirst();
        this.empty = empty;
        empty.forEach(member -> emptyCounters.add(member.counter()));
    }

    static Series of(CaptureFile file) {
        return new Series(List.of(new Member(file, 0, FrameBatch.NO_TIME)), List.of());
    }

    /** The file with which the next capture begins, or null if all have been read. */
    public @Nullable CaptureFile next() {
        return waiting.isEmpty() ? null : waiting.getFirst().file();
    }

    /** Becomes the source of the next capture, until it is closed. If that fails, the file is passed over. */
    public Series begin(Opener files) throws IOException {
        opener = files;
        parts.clear();
        droppedBefore = longestSilence = 0;
        format = openNext().format();
        return this;
    }

    private FrameSource openNext() throws IOException {
        current = waiting.removeFirst();
        frames = 0;
        lastTime = current.firstTime();
        FrameSource opened = opener.open(current.file().name());
        source = opened;
        return opened;
    }

    @Override
    public boolean fill(FrameBatch batch) throws IOException {
        for (FrameSource file = requireNonNull(source); !file.fill(batch); file = openNext()) {
            if (waiting.isEmpty() || !isFollowedBy(waiting.getFirst())) {
                return false;
            }
            parts.add(new Part(current.file().name(), frames));
            close();
        }
        frames += batch.size();
        for (int i = 0; i < batch.size() && !waiting.isEmpty(); i++) {
            if (batch.time(i) > lastTime) {
                longestSilence = Math.max(longestSilence, batch.time(i) - lastTime);
                lastTime = batch.time(i);
            }
        }
        return true;
    }

    private boolean isFollowedBy(Member next) {
        int expected = current.counter() + 1;
        while (expected != next.counter() && emptyCounters.contains(expected)) {
            expected++;
        }
        boolean isCounted = next.counter() == expected;
        long gap = next.firstTime() - lastTime;
        // A ring, and each period of -G, starts again at 0. Any other jump means that files are missing.
        return (isCounted || next.counter() == 0)
                && next.firstTime() > current.firstTime() - (isCounted ? 1 : 0)
                && gap >= -Math.min(DISORDER_NANOS, (lastTime - current.firstTime()) / 100)
                && gap <= Math.max(2 * longestSilence, isCounted ? COUNTED_GAP_NANOS : UNCOUNTED_GAP_NANOS);
    }

    /** The files of the current capture so far. If it is damaged, the damage is in the last. */
    public List<Part> parts(boolean isDamaged) {
        List<Part> all = new ArrayList<>(parts);
        all.add(new Part(current.file().name(), frames));
        for (Member member : waiting.isEmpty() ? empty : List.<Member>of()) {
            all.add(all.size() - (isDamaged ? 1 : 0), new Part(member.file().name(), 0));
        }
        return all;
    }

    @Override
    public String format() {
        return format;
    }

    /** pcapng's statistics count from the start of the capture, so the largest is the total. */
    @Override
    public long dropped() {
        FrameSource file = source;
        return Math.max(droppedBefore, file == null ? 0 : file.dropped());
    }

    /** Of all its captures. */
    @Override
    public long bytesRead() {
        FrameSource file = source;
        return bytesBefore + (file == null ? 0 : file.bytesRead());
    }

    @Override
    public void close() throws IOException {
        FrameSource file = source;
        if (file != null) {
            droppedBefore = dropped();
            long read = bytesRead();
            source = null;
            bytesBefore = read;
            file.close();
        }
    }
}
