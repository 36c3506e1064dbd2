package org.ibscope.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The runs of one shell command. */
final class Series {
    private final String command;
    private final List<Timing> fastestFirst = new ArrayList<>();

    Series(String command) {
        this.command = command;
    }

    void run(Path input) throws IOException {
        fastestFirst.add(Timing.of(command, input));
        fastestFirst.sort(Comparator.comparingDouble(Timing::seconds));
    }

    double medianSeconds() {
        return fastestFirst.get(fastestFirst.size() / 2).seconds();
    }

    /** Two cells of a table: the median time with the range, and the highest peak of memory. */
    String cells() {
        return String.format(
                Locale.ROOT,
                " %.2f s (%.2f to %.2f) | %d |",
                medianSeconds(),
                fastestFirst.getFirst().seconds(),
                fastestFirst.getLast().seconds(),
                fastestFirst.stream().mapToLong(Timing::mebibytes).max().orElseThrow());
    }
}
