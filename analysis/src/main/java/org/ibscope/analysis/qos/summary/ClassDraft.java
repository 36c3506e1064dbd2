package org.ibscope.analysis.qos.summary;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.ServiceClass;
import org.ibscope.analysis.qos.traffic.Cohort;
import org.ibscope.analysis.qos.traffic.Flow;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.dissect.model.Envelope;

/** Sorts a capture's connections into a policy's classes: one for each way in which service ports are marked. */
final class ClassDraft {
    /** More ports than this are probably chosen anew for each job, and would not match the next capture. */
    private static final int MAX_PORTS = 32;

    private record Markings(Set<Integer> dscp, Set<Integer> pcp, Set<Integer> sl, boolean lossless) {
        ServiceClass named(String name, Set<Integer> ports) {
            return new ServiceClass(name, ports, List.of(), Set.of(), dscp, pcp, sl, lossless);
        }
    }

    private ClassDraft() {}

    /** The last class takes every other port, and allows whatever was seen on any. */
    static List<ServiceClass> of(Collection<Cohort> all, Predicate<Flow> isLossless) {
        List<Cohort> withData =
                all.stream().filter(each -> !each.flows().isEmpty()).toList();
        Map<Markings, Set<Integer>> portsByMarkings = new LinkedHashMap<>();
        Map<Integer, List<Cohort>> byPort = new TreeMap<>(Groups.by(withData, Cohort::port));
        byPort.remove(Envelope.ABSENT);
        byPort.forEach((port, served) -> portsByMarkings
                .computeIfAbsent(markings(served, isLossless), _ -> new TreeSet<>())
                .add(port));
        Markings any = markings(withData, isLossless);
        portsByMarkings.remove(any);
        List<ServiceClass> classes = new ArrayList<>();
        if (byPort.size() <= MAX_PORTS) {
            portsByMarkings.forEach((markings, ports) ->
                    classes.add(markings.named((ports.size() == 1 ? "port " : "ports ") + Words.list(ports), ports)));
        }
        if (!withData.isEmpty()) {
            classes.add(any.named(classes.isEmpty() ? "all RDMA" : "all other RDMA", Set.of()));
        }
        return classes;
    }

    private static Markings markings(List<Cohort> cohorts, Predicate<Flow> isLossless) {
        Set<Integer> dscp = new TreeSet<>();
        Set<Integer> pcp = new TreeSet<>();
        Set<Integer> sl = new TreeSet<>();
        boolean lossless = true;
        for (Cohort cohort : cohorts) {
            for (Flow flow : cohort.flows()) {
                dscp.add(flow.dscp());
                sl.add(cohort.sl(flow));
                if (!flow.isNative()) {
                    pcp.add(flow.pcp());
                }
                lossless &= isLossless.test(flow);
            }
        }
        dscp.remove(Envelope.ABSENT);
        sl.remove(Envelope.ABSENT);
        return new Markings(dscp, pcp, sl, lossless);
    }
}
