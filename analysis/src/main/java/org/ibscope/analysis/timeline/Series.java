package org.ibscope.analysis.timeline;

import java.util.Arrays;
import java.util.List;

/**
 * One quantity in each of a {@link Timeline}'s intervals.
 *
 * @param values never changed
 */
@SuppressWarnings("ArrayRecordComponent") // Boxing would treble what a report holds.
public record Series(String name, long[] values) {
    public long total() {
        return Arrays.stream(values).sum();
    }

    /** The sum of some, which must be at least one. */
    public static Series sum(String name, List<Series> parts) {
        long[] sum = new long[parts.getFirst().values.length];
        for (Series part : parts) {
            Arrays.setAll(sum, i -> sum[i] + part.values[i]);
        }
        return new Series(name, sum);
    }
}
