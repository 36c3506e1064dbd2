package org.ibscope.analysis.files;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ibscope.capture.CaptureReader;
import org.ibscope.capture.FrameBatch;
import org.ibscope.capture.FrameSource;

/** Sorts files into {@link Series} by their names and the times of their first frames. */
final class Rotation {
    /** The least that {@code tcpdump -C} writes to a file, and how far the last frame can take it past its size. */
    private static final long SMALLEST_ROTATED = 1_000_000;

    private static final long LARGEST_FRAME = 1 << 16;

    /** Reused for the first frames of every file. */
    private final FrameBatch batch = new FrameBatch();

    private final List<Series> series = new ArrayList<>();

    private record Relative(CaptureFile file, RotatedName name) {}

    private Rotation() {}

    static List<Series> series(List<CaptureFile> files) {
        Map<Object, List<Relative>> families = new LinkedHashMap<>();
        for (CaptureFile file : files) {
            File path = new File(file.name());
            RotatedName name = RotatedName.of(path);
            // A pipe can be read only once, so it cannot be looked into.
            families.computeIfAbsent(path.isFile() ? name.stem() : file, _ -> new ArrayList<>())
                    .add(new Relative(file, name));
        }
        Rotation rotation = new Rotation();
        families.values().forEach(rotation::add);
        return rotation.series;
    }

    private void add(List<Relative> family) {
        if (family.size() == 1 || !isCredible(family)) {
            family.forEach(relative -> series.add(Series.of(relative.file())));
            return;
        }
        List<Series.Member> timed = new ArrayList<>();
        List<Series.Member> empty = new ArrayList<>();
        List<Series> apart = new ArrayList<>();
        for (Relative relative : family) {
            try (FrameSource source =
                    CaptureReader.open(new File(relative.file().name()))) {
                if (!source.fill(batch)) {
                    empty.add(new Series.Member(relative.file(), relative.name().counter(), FrameBatch.NO_TIME));
                } else if (batch.time(0) != FrameBatch.NO_TIME) {
                    timed.add(new Series.Member(relative.file(), relative.name().counter(), batch.time(0)));
                } else {
                    apart.add(Series.of(relative.file()));
                }
            } catch (IOException e) {
                // The audit opens it again, and reports what is wrong.
                apart.add(Series.of(relative.file()));
            }
        }
        // A ring reuses its names, so only the times give the order.
        timed.sort(Comparator.comparingLong(Series.Member::firstTime).thenComparingInt(Series.Member::counter));
        if (timed.isEmpty()) {
            empty.forEach(member -> series.add(Series.of(member.file())));
        } else {
            series.add(new Series(timed, empty));
        }
        series.addAll(apart);
    }

    /** {@code cap1} and {@code cap2} are rotated if there is a plain {@code cap}, or if they were cut at one size. */
    private static boolean isCredible(List<Relative> family) {
        if (!family.stream().allMatch(relative -> relative.name().isDoubtful())) {
            return true;
        }
        long[] sizes = family.stream()
                .mapToLong(relative -> new File(relative.file().name()).length())
                .sorted()
                .toArray();
        return sizes.length > 2 && sizes[1] >= SMALLEST_ROTATED && sizes[sizes.length - 1] - sizes[1] <= LARGEST_FRAME;
    }
}
