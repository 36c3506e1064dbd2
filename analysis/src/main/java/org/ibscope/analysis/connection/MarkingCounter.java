package org.ibscope.analysis.connection;

import org.ibscope.dissect.model.Envelope;
import org.jspecify.annotations.Nullable;

/**
 * Counts the packets that bore one marking, and leads to the counters of further markings. A {@link Direction} is the
 * counter of its own first marking, which mostly stays its only one, so that counting reaches into no other object.
 */
sealed class MarkingCounter permits Direction {
    /** Packets with yet other markings are counted under the last one. */
    private static final int MAX_MARKINGS = 64;

    private static final int UNUSED = -1;

    /** As {@link Marking#keyOf} gives it. */
    int marking = UNUSED;

    @Nullable
    MarkingCounter nextCounter;

    long markedFrom;
    long markedPackets;
    long markedBytes;
    long ect0;

    /** By codepoint, for ECT(1) and CE, which few connections have. */
    long @Nullable [] rare;

    final boolean isUsed() {
        return marking != UNUSED;
    }

    /** The counter for a marking, which begins at this frame if it is new. */
    final MarkingCounter counterOf(int key, long frame) {
        MarkingCounter found = this;
        for (int count = 1; found.isUsed() && found.marking != key && count < MAX_MARKINGS; count++) {
            if (found.nextCounter == null) {
                found.nextCounter = new MarkingCounter();
            }
            found = found.nextCounter;
        }
        if (!found.isUsed()) {
            found.marking = key;
            found.markedFrom = frame;
        }
        return found;
    }

    final void count(int trafficClass, int wireLength) {
        markedPackets++;
        markedBytes += wireLength;
        int codepoint = trafficClass == Envelope.ABSENT ? Marking.NOT_ECT : trafficClass & 3;
        if (codepoint == Marking.ECT_0) {
            ect0++;
        } else if (codepoint != Marking.NOT_ECT) {
            rare = rare == null ? new long[Marking.CE + 1] : rare;
            rare[codepoint]++;
        }
    }
}
