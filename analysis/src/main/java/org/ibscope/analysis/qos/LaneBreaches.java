package org.ibscope.analysis.qos;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.fabric.Fabric;
import org.ibscope.analysis.fabric.Port;
import org.ibscope.analysis.fabric.SlMap;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.qos.traffic.LanesInUse;

/** Holds InfiniBand's packets and port tables to the policy's {@code sl_to_vl}. */
final class LaneBreaches {
    /** What the suggested table starts from if the capture shows none. */
    private static final SlMap OPENSM_DEFAULT = new SlMap(0x0123_4567_89AB_CDE7L);

    private LaneBreaches() {}

    static void watch(Analysis analysis) {
        LanesInUse.of(analysis);
        Fabric.of(analysis);
    }

    static void report(
            Analysis analysis, BiFunction<Occurrences, String, Finding.Builder> finding, Consumer<Finding> report) {
        Map<Integer, Integer> stated = Policy.of(analysis).slToVl();
        Occurrences frames = new Occurrences();
        List<String> lines = new ArrayList<>();
        stated.forEach((sl, wanted) -> LanesInUse.of(analysis).of(sl).forEach((vl, packets) -> {
            if (!vl.equals(wanted)) {
                frames.addAll(packets);
                lines.add("SL " + sl + " took VL " + vl + ", not the policy's VL " + wanted + ", in "
                        + Words.count(packets.count(), "packet") + ".");
            }
        }));
        Map<SlMap, List<Port>> wrongTables = wrongTables(Fabric.of(analysis), stated);
        wrongTables.forEach((table, ports) -> {
            ports.forEach(port -> frames.add(port.slMapFrame(), 1));
            List<String> entries = stated.keySet().stream()
                    .filter(sl -> table.vl(sl) != mended(table, stated).vl(sl))
                    .map(sl -> "SL " + sl + " to VL " + table.vl(sl) + " (not " + stated.get(sl) + ")")
                    .toList();
            lines.add("Against the policy, " + Words.list(entries) + " is the mapping of "
                    + Words.count(ports.size(), "port") + ": " + Words.list(ports) + ".");
        });
        if (!lines.isEmpty()) {
            SlMap base = wrongTables.keySet().stream().findFirst().orElse(OPENSM_DEFAULT);
            report.accept(finding.apply(frames, lines.getFirst())
                    .evidence(lines.subList(1, lines.size()))
                    .fix(
                            "Set the table in opensm.conf, and see that max_op_vls allows its VLs. Check it with smpquery sl2vl LID PORT.")
                    .command("qos TRUE")
                    .command("qos_sl2vl " + mended(base, stated))
                    .build());
        }
    }

    private static Map<SlMap, List<Port>> wrongTables(Fabric fabric, Map<Integer, Integer> stated) {
        Map<SlMap, List<Port>> wrong = new LinkedHashMap<>();
        for (Port port : fabric.dataPorts()) {
            for (SlMap table : port.slMaps()) {
                if (!table.equals(mended(table, stated))) {
                    wrong.computeIfAbsent(table, _ -> new ArrayList<>()).add(port);
                }
            }
        }
        return wrong;
    }

    private static SlMap mended(SlMap table, Map<Integer, Integer> stated) {
        SlMap mended = table;
        for (Map.Entry<Integer, Integer> entry : stated.entrySet()) {
            mended = mended.with(entry.getKey(), entry.getValue());
        }
        return mended;
    }
}
