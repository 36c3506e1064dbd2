package org.ibscope.dissect.text;

import java.time.LocalDate;

/** Instants and durations. */
public final class Times {
    private static final long NANOS_PER_SECOND = 1_000_000_000L;
    private static final int SECONDS_PER_DAY = 86_400;

    /** The template {@code 00:00:00}, the first character lowest. */
    private static final long MIDNIGHT = 0x3030_3A30_303A_3030L;

    /** Spares each frame what java.time allocates. Threads may race on it, since a day is immutable. */
    private static Day lastDay = Day.of(0);

    private record Day(long sinceEpoch, Label text) {
        static Day of(long sinceEpoch) {
            return new Day(sinceEpoch, new Label(LocalDate.ofEpochDay(sinceEpoch) + "T"));
        }
    }

    private Times() {}

    /** Nanoseconds since 1970 in ISO 8601, in UTC, with nine decimals. */
    public static Text instant(long nanos, Text out) {
        long seconds = Math.floorDiv(nanos, NANOS_PER_SECOND);
        long days = Math.floorDiv(seconds, SECONDS_PER_DAY);
        Day day = lastDay;
        if (day.sinceEpoch != days) {
            day = lastDay = Day.of(days);
        }
        int ofDay = Math.floorMod(seconds, SECONDS_PER_DAY);
        long clock = twoDigits(ofDay / 3600) | twoDigits(ofDay / 60 % 60) << 24 | twoDigits(ofDay % 60) << 48;
        return out.add(day.text)
                .word(MIDNIGHT | clock, 8)
                .fraction((int) Math.floorMod(nanos, NANOS_PER_SECOND))
                .add('Z');
    }

    private static long twoDigits(int value) {
        return value / 10 | value % 10 << 8;
    }

    /** A duration to three significant digits, in the unit that suits it: {@code 655 ms}, {@code 4.1 us}. */
    public static Text duration(long nanos, Text out) {
        if (nanos < 0) {
            out.add('-');
        }
        long size = Math.abs(Math.max(nanos, -Long.MAX_VALUE));
        long unit = size < 1000 ? 1 : size < 999_500 ? 1000 : size < 999_500_000 ? 1_000_000 : NANOS_PER_SECOND;
        long step = size / unit >= 100 ? 100 : size / unit >= 10 ? 10 : 1;
        long hundredths = Math.round(100.0 * size / unit / step) * step;
        out.dec(hundredths / 100);
        if (hundredths % 10 != 0) {
            out.add('.').padded((int) (hundredths % 100), 2);
        } else if (hundredths % 100 != 0) {
            out.add('.').dec(hundredths % 100 / 10);
        }
        return out.add(unit == 1 ? " ns" : unit == 1000 ? " us" : unit == 1_000_000 ? " ms" : " s");
    }

    public static String duration(long nanos) {
        return duration(nanos, new Text()).toString();
    }
}
