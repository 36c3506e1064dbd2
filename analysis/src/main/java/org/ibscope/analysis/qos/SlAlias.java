package org.ibscope.analysis.qos;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.policy.TosMap;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.analysis.qos.traffic.PathRequest;
import org.ibscope.analysis.qos.traffic.PathRequests;
import org.ibscope.dissect.model.Severity;

final class SlAlias extends Rule {
    private record Lane(Set<Host> ends, boolean isNative, boolean counts, int wireClass) {
        @Override
        public String toString() {
            return (counts && !isNative ? "priority " : "SL ") + wireClass;
        }
    }

    SlAlias() {
        super("qos.sl-alias", Severity.WARNING, Scope.CAPTURE, "Two RDS TOS values land on one SL or priority", """
                Each RDS TOS gets its own connection, in order to be queued apart. Values that are equal modulo 16 \
                share an SL, and on a VLAN those equal modulo 8 share a priority. On untagged RoCE, where only the \
                DSCP counts, this is a note.""");
    }

    @Override
    public void watch(Analysis analysis) {
        PathRequests.of(analysis);
    }

    private static Lane lane(PathRequest request, Policy policy) {
        boolean counts = request.isQueuedBySl(policy);
        return new Lane(
                new TreeSet<>(List.of(request.from(), request.to())),
                request.isNative(),
                counts,
                counts ? request.wireClass() : request.sl());
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        PathRequests paths = PathRequests.of(analysis);
        Map<Lane, List<PathRequest>> lanes =
                Groups.by(paths.where(PathRequest::isRds), request -> lane(request, Policy.of(analysis)));
        if (!lanes.isEmpty()) {
            lanes.values()
                    .removeIf(requests ->
                            Groups.sorted(requests, PathRequest::tos).size() == 1);
            Groups.by(lanes.entrySet(), lane -> lane.getKey().counts())
                    .forEach((counts, shared) -> report.accept(describe(paths, shared, counts)));
        }
    }

    private Finding describe(PathRequests paths, List<Map.Entry<Lane, List<PathRequest>>> shared, boolean counts) {
        Set<Host> hosts = new TreeSet<>();
        Occurrences frames = new Occurrences();
        for (Map.Entry<Lane, List<PathRequest>> lane : shared) {
            hosts.addAll(lane.getKey().ends());
            frames.addAll(paths.frames(lane.getValue()));
        }
        List<String> lines = Groups.lines(
                shared,
                lane -> "TOS " + Words.list(Groups.sorted(lane.getValue(), PathRequest::tos)) + " share "
                        + lane.getKey());
        return finding(frames, "RDS " + lines.getFirst() + " between " + Words.list(hosts) + ".")
                .severity(counts ? Severity.WARNING : Severity.NOTE)
                .evidence(lines.stream().skip(1).map(line -> line + ".").toList())
                .fix(advice(shared.getFirst().getValue(), counts))
                .build();
    }

    private static String advice(List<PathRequest> aliases, boolean counts) {
        if (!counts) {
            return "Nothing queues by this SL, so the classes stay apart if their DSCPs get different priorities.";
        }
        return aliases.stream().allMatch(request -> request.sl() == TosMap.LOW4.sl(request.tos()))
                ? "To keep the classes apart, choose TOS values that differ in their low four bits, or low three on a VLAN."
                : "These connections do not get SL = TOS & 15: see qos.tos-sl-mismatch.";
    }
}
