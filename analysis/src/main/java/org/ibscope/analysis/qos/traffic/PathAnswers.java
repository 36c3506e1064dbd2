package org.ibscope.analysis.qos.traffic;

import com.carrotsearch.hppc.IntLongHashMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.mad.PathQuery;
import org.ibscope.analysis.mad.Transactions;
import org.ibscope.analysis.policy.TosMap;
import org.ibscope.dissect.mad.Mad;
import org.ibscope.dissect.mad.sa.PathRecord;
import org.ibscope.dissect.mad.sa.Sa;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Packet;
import org.jspecify.annotations.Nullable;

/** The SLs that the subnet manager gave in its PathRecord answers. */
public final class PathAnswers {
    /** Pairs of LIDs that are remembered. A table of all paths can have more, and the rest are not compared. */
    private static final int MAX_PAIRS = 1 << 18;

    private static final int SL_BITS = TosMap.SL_COUNT;

    /** The first answer's frame, above a bit for each SL. */
    private final IntLongHashMap byLids = new IntLongHashMap();

    private final Map<Integer, Map<Integer, Occurrences>> byClassAndSl = new TreeMap<>();

    private PathAnswers(Analysis analysis) {
        Transactions.of(analysis)
                .onResponse((mad, request, path) -> read(mad, request == null ? null : request.pathQuery()));
    }

    public static PathAnswers of(Analysis analysis) {
        return analysis.shared(PathAnswers.class, PathAnswers::new);
    }

    private void read(Layer mad, @Nullable PathQuery query) {
        Layer sa = Mad.CLASS.get(mad) == Sa.CLASS && Mad.status(mad) == 0
                ? mad.packet().find(Sa.LAYOUT)
                : null;
        // Answers do not repeat the class. RDMA CM asks with the TOS as QoSClass for IPv4, and else by traffic class.
        int asked = query == null
                ? Envelope.ABSENT
                : query.qosClass() != Envelope.ABSENT ? query.qosClass() : query.trafficClass();
        for (Packet record = sa == null ? null : sa.firstElement(); record != null; record = record.nextElement()) {
            Layer path = record.find(PathRecord.LAYOUT);
            if (path != null) {
                remember(path, asked);
            }
        }
    }

    private void remember(Layer path, int asked) {
        int sl = PathRecord.SL.getInt(path);
        int pair = pair(PathRecord.SLID.get(path), PathRecord.DLID.get(path));
        if (byLids.size() < MAX_PAIRS || byLids.containsKey(pair)) {
            byLids.put(pair, byLids.getOrDefault(pair, path.packet().number() << SL_BITS) | (1L << sl));
        }
        // Class 0 is what a program asks for that set no TOS. Its SL comes from its service or partition.
        if (asked > 0) {
            byClassAndSl
                    .computeIfAbsent(asked, _ -> new TreeMap<>())
                    .computeIfAbsent(sl, _ -> new Occurrences())
                    .add(path.packet());
        }
    }

    private static int pair(long one, long other) {
        return (int) ((Math.min(one, other) << Short.SIZE) | Math.max(one, other));
    }

    /** The SLs of the paths between two LIDs, either way; empty if none had been answered before a frame. */
    public Set<Integer> slsBefore(long frame, Host one, Host other) {
        long answers = byLids.get(pair(one.address().low(), other.address().low()));
        return answers >>> SL_BITS >= frame
                ? Set.of()
                : IntStream.range(0, SL_BITS)
                        .filter(sl -> (answers & (1L << sl)) != 0)
                        .boxed()
                        .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The answers by the QoSClass or traffic class that was asked for, and then by SL. */
    public Map<Integer, Map<Integer, Occurrences>> byClassAndSl() {
        return Collections.unmodifiableMap(byClassAndSl);
    }
}
