package org.ibscope.analysis.points;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One direction in two captures, with the packets that both sampled.
 *
 * @param offset what the second capture's clock reads more than the first's for one packet, flight time included
 */
record Match(Trail first, Trail second, List<Twin> twins, long offset) {
    /** Two runs of a test can send the same bytes, but not at once. */
    private static final long AT_ONCE_NANOS = 1_000_000_000;
    /** How far queues and sniffers may shift one packet, beside the drift of the clocks. */
    static final long JITTER_NANOS = 10_000_000;

    private static final int DRIFT_ONE_IN = 1000;

    /** One packet in both captures. */
    record Twin(Sample first, Sample second) {
        long offset() {
            return second.time() - first.time();
        }

        /** Whether one sender would have had to send two different packets under one number, at once. */
        boolean isContradiction() {
            return first.contradicts(second) && Math.abs(offset()) <= AT_ONCE_NANOS;
        }
    }

    /**
     * Null unless the packets are the same and keep step: addresses, QP numbers and even PSNs are used again.
     *
     * @param alike the samples that have the same key in both
     */
    static @Nullable Match of(Trail first, Trail second, List<Twin> alike) {
        List<Twin> twins = alike.stream()
                .filter(twin -> twin.first().isSamePacket(twin.second()))
                .toList();
        // One capture may have a lost packet, and the other its resend.
        int conflicts = alike.size() - twins.size();
        if (twins.isEmpty() || twins.size() < 2 * conflicts) {
            return null;
        }
        long[] offsets = twins.stream().mapToLong(Twin::offset).sorted().toArray();
        long offset = offsets[offsets.length / 2];
        Match match = new Match(first, second, twins, offset);
        long inStep = Arrays.stream(offsets)
                .filter(each -> Math.abs(each - offset) <= match.tolerance())
                .count();
        return 2 * inStep > offsets.length ? match : null;
    }

    /** How far the offset of one packet may lie from the usual. */
    long tolerance() {
        return JITTER_NANOS + (first.lastTime - first.firstTime) / DRIFT_ONE_IN;
    }

    /** Whether it cannot be a second run of a test that sends the same bytes each time. */
    boolean isProof() {
        Sample one = twins.getFirst().first();
        return one.hasLargePsn() || twins.stream().anyMatch(twin -> twin.first().ipId() != one.ipId());
    }

    /** Whether the packets passed both points at once, if the clocks differ by so much. */
    boolean agreesWith(long clockOffset) {
        return Math.abs(offset - clockOffset) <= AT_ONCE_NANOS;
    }

    Match reversed() {
        return new Match(
                second,
                first,
                twins.stream()
                        .map(twin -> new Twin(twin.second(), twin.first()))
                        .toList(),
                -offset);
    }

    /**
     * Positive if the packets pass the first capture point first, negative if the second, 0 if nothing tells. Clocks
     * that differ cannot tell, but the hop limit can, and so can the packets that go back: their offset is the same
     * but for the flight time, which has the other sign.
     */
    int order(@Nullable Match back) {
        int byHops = orderByHops();
        return byHops != 0 || back == null
                ? byHops
                : verdict(twin -> twin.offset() - back.nearest(twin).offset());
    }

    int orderByHops() {
        return verdict(twin -> twin.first().hopLimit() - twin.second().hopLimit());
    }

    /** The sign on which three in four agree. */
    private int verdict(ToLongFunction<Twin> vote) {
        int sum = twins.stream()
                .mapToInt(twin -> Long.signum(vote.applyAsLong(twin)))
                .sum();
        return 2 * Math.abs(sum) >= twins.size() ? Integer.signum(sum) : 0;
    }

    /** Clocks drift, so only offsets of about the same time compare. The twins are in order of time, or nearly. */
    private Twin nearest(Twin to) {
        long time = to.first().time();
        int before = 0;
        int after = twins.size() - 1;
        while (after - before > 1) {
            int middle = (before + after) >>> 1;
            if (twins.get(middle).first().time() <= time) {
                before = middle;
            } else {
                after = middle;
            }
        }
        boolean isBefore = time - twins.get(before).first().time()
                <= twins.get(after).first().time() - time;
        return twins.get(isBefore ? before : after);
    }
}
