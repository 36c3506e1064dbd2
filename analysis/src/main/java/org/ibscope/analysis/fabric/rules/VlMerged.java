package org.ibscope.analysis.fabric.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.fabric.SlUse;
import org.ibscope.dissect.model.Severity;

final class VlMerged extends LaneRule {
    VlMerged() {
        super("qos.vl-merged", Severity.NOTE, "SLs in use share a VL", """
                SLs on one VL share its buffers and its weight, so congestion in one holds up the others. That is \
                normal with QoS off, or on ports with fewer VLs than there are classes.""");
    }

    @Override
    void judgeLanes(List<Mapping> mappings, SlUse use, Consumer<Finding> report) {
        Map<List<Object>, List<Mapping>> lanes = mappings.stream()
                .filter(Mapping::isOperational)
                .collect(Collectors.groupingBy(
                        mapping -> List.of(mapping.port(), mapping.table(), mapping.vl()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Map<String, List<Mapping>> merges = new TreeMap<>();
        for (List<Mapping> lane : lanes.values()) {
            if (lane.size() > 1) {
                merges.computeIfAbsent(
                                "SLs " + Words.list(sls(lane)) + " share VL "
                                        + lane.getFirst().vl(),
                                _ -> new ArrayList<>())
                        .addAll(lane);
            }
        }
        if (merges.isEmpty()) {
            return;
        }
        List<Mapping> merged = merges.values().stream().flatMap(List::stream).toList();
        report.accept(about(
                        merged,
                        use,
                        Words.list(merges.keySet()) + " on "
                                + Words.count(ports(merged).size(), "port")
                                + ", so congestion in one holds up the others.")
                .fix(
                        "To keep them apart, run OpenSM with qos TRUE, and give each SL a VL of its own in qos_sl2vl, within max_op_vls.")
                .build());
    }
}
