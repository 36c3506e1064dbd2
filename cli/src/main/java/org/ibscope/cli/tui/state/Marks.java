package org.ibscope.cli.tui.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibscope.analysis.core.Finding;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.store.FrameSet;
import org.ibscope.dissect.store.FrameStore;
import org.jspecify.annotations.Nullable;

/** Which frames have findings: their own, and those of the whole capture that cite them. */
final class Marks {
    private final FrameStore store;
    private final NavigableMap<Integer, List<Finding>> cited = new TreeMap<>();

    Marks(FrameStore store) {
        this.store = store;
    }

    void cite(List<Finding> findings) {
        for (Finding finding : findings) {
            for (long frame : finding.frames()) {
                cited.computeIfAbsent((int) frame, _ -> new ArrayList<>(1)).add(finding);
            }
        }
    }

    List<Finding> citing(Packet frame) {
        return cited.getOrDefault((int) frame.number(), List.of());
    }

    @Nullable
    Severity worst(Packet frame) {
        return Stream.concat(
                        citing(frame).stream().map(Finding::severity),
                        IntStream.range(0, frame.flagCount())
                                .mapToObj(i -> frame.flagAt(i).anomaly().severity()))
                .max(Comparator.naturalOrder())
                .orElse(null);
    }

    /** The nearest marked frame below or, for a positive direction, above a number; or {@link FrameSet#NONE}. */
    int next(int frame, int direction) {
        int flagged =
                direction > 0 ? store.flagged().after(frame) : store.flagged().before(frame);
        Integer citation = direction > 0 ? cited.higherKey(frame) : cited.lowerKey(frame);
        int nearest =
                citation != null && (flagged == FrameSet.NONE || Math.abs(citation - frame) < Math.abs(flagged - frame))
                        ? citation
                        : flagged;
        return nearest > store.frames() ? FrameSet.NONE : nearest;
    }
}
