package org.ibscope.analysis.qos;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.qos.traffic.Cohort;
import org.ibscope.analysis.qos.traffic.Flow;
import org.jspecify.annotations.Nullable;

/** Flows that share a fault, collected by cause, with the lines that tell them apart. */
final class Culprits<K> {
    private final Map<K, Group> groups = new LinkedHashMap<>();

    private static final class Share {
        final Set<Host> senders = new HashSet<>();
        long packets;
    }

    /** The flows of one cause. */
    static final class Group {
        private Cohort cohort;
        private Flow flow;
        private final Map<String, Share> byDetail = new LinkedHashMap<>();
        private final List<Flow> flows = new ArrayList<>();
        private @Nullable Cohort last;
        private long connections;

        private Group(Cohort cohort, Flow flow) {
            this.cohort = cohort;
            this.flow = flow;
        }

        /** The flow with the most bytes, whose values go into the fix. */
        Flow flow() {
            return flow;
        }

        /** That flow's. */
        Cohort cohort() {
            return cohort;
        }

        List<Flow> flows() {
            return flows;
        }

        Occurrences frames() {
            return Flow.frames(flows);
        }

        /** {@code 2 connections}. */
        String connections() {
            return Words.count(connections, "connection");
        }

        /** For each detail {@code DETAIL, in 40 packets from 192.0.2.1.}, with the most packets first. */
        List<String> lines() {
            List<Map.Entry<String, Share>> details = new ArrayList<>(byDetail.entrySet());
            details.sort((one, other) -> Long.compare(other.getValue().packets, one.getValue().packets));
            List<String> lines = new ArrayList<>();
            for (Map.Entry<String, Share> detail : details) {
                lines.add(detail.getKey() + ", in " + Words.count(detail.getValue().packets, "packet") + " from "
                        + Words.list(new TreeSet<>(detail.getValue().senders)) + ".");
            }
            return lines;
        }

        /** A finding whose message is the first of {@link #lines}, and whose evidence is the rest. */
        Finding.Builder describe(BiFunction<Occurrences, String, Finding.Builder> finding) {
            List<String> lines = lines();
            return finding.apply(frames(), lines.getFirst()).evidence(lines.subList(1, lines.size()));
        }
    }

    /** Takes one cohort's flows after another's. {@code detail} says what is wrong, and begins a sentence. */
    void add(K cause, Cohort cohort, Flow flow, String detail) {
        Group group = groups.computeIfAbsent(cause, _ -> new Group(cohort, flow));
        if (flow.bytes() > group.flow.bytes()) {
            group.cohort = cohort;
            group.flow = flow;
        }
        Share share = group.byDetail.computeIfAbsent(detail, _ -> new Share());
        share.senders.add(flow.from());
        share.packets += flow.packets();
        group.flows.add(flow);
        group.connections += cohort.equals(group.last) ? 0 : cohort.connections();
        group.last = cohort;
    }

    Set<Map.Entry<K, Group>> byCause() {
        return groups.entrySet();
    }
}
