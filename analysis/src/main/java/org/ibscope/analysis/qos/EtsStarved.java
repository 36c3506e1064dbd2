package org.ibscope.analysis.qos;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.qos.link.DcbxLinks;
import org.ibscope.analysis.qos.link.DcbxPort;
import org.ibscope.analysis.qos.link.Queueing;
import org.ibscope.analysis.qos.traffic.Cohorts;
import org.ibscope.dissect.model.Severity;

final class EtsStarved extends Rule {
    private static final int SUGGESTED_SHARE = 50;
    private static final int WHOLE = 100;

    EtsStarved() {
        super(
                "qos.ets-starved",
                Severity.WARNING,
                Scope.CAPTURE,
                "RoCE's traffic class has no share of the bandwidth",
                """
                A port's ETS configuration puts RoCE's priority in a class that is served by share, and gives that \
                class 0%. It then sends only while the others are idle. Strict and vendor classes show 0% by \
                design, and recommendations are not judged.""");
    }

    @Override
    public void watch(Analysis analysis) {
        Cohorts.of(analysis);
        Queueing.of(analysis);
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        List<DcbxPort> ports = DcbxLinks.of(analysis).decidingEts();
        Set<Integer> roce = ports.isEmpty() ? Set.of() : RocePriorities.of(analysis, cohort -> true);
        Map<List<Object>, List<DcbxPort>> bySetting = new LinkedHashMap<>();
        for (DcbxPort port : ports) {
            DcbxPort.Ets ets = port.ets();
            if (ets != null && !roce.isEmpty() && roce.stream().allMatch(ets::starves)) {
                bySetting
                        .computeIfAbsent(List.of(ets.classOfPriority(), ets.shares()), _ -> new ArrayList<>())
                        .add(port);
            }
        }
        for (List<DcbxPort> alike : bySetting.values()) {
            report.accept(describe(alike, Collections.max(roce)));
        }
    }

    private Finding describe(List<DcbxPort> ports, int priority) {
        Occurrences frames = new Occurrences();
        ports.forEach(port -> frames.add(requireNonNull(port.ets()).frame(), 1));
        DcbxPort.Ets ets = requireNonNull(ports.getFirst().ets());
        int starved = ets.classOfPriority().get(priority);
        return finding(
                        frames,
                        "On " + Words.list(ports) + ", RoCE's priority " + priority + " is in traffic class " + starved
                                + ", which ETS gives 0% of the link.")
                .evidence("The shares by class are " + pairs(ets.shares()) + ".")
                .fix(
                        "Give that class a share; the shares must come to 100. This one gives it half, and scales the others down:")
                .command("dcb ets set dev IF tc-bw " + pairs(rebalance(ets.shares(), starved)))
                .build();
    }

    private static Map<Integer, Integer> rebalance(Map<Integer, Integer> shares, int starved) {
        int total =
                Math.max(1, shares.values().stream().mapToInt(Integer::intValue).sum());
        Map<Integer, Integer> balanced = new TreeMap<>(shares);
        balanced.replaceAll(
                (trafficClass, share) -> Math.max(Integer.signum(share), share * (WHOLE - SUGGESTED_SHARE) / total));
        balanced.put(
                starved,
                WHOLE - balanced.values().stream().mapToInt(Integer::intValue).sum());
        return balanced;
    }

    private static String pairs(Map<Integer, Integer> shares) {
        return shares.entrySet().stream()
                .map(share -> share.getKey() + ":" + share.getValue())
                .collect(Collectors.joining(" "));
    }
}
