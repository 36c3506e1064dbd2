package org.ibscope.analysis.qos.summary;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibscope.analysis.connection.Marking;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.fabric.Fabric;
import org.ibscope.analysis.fabric.SlMap;
import org.ibscope.analysis.policy.DscpMap;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.policy.ServiceClass;
import org.ibscope.analysis.policy.TosMap;
import org.ibscope.analysis.qos.link.DcbxLinks;
import org.ibscope.analysis.qos.link.DcbxPort;
import org.ibscope.analysis.qos.link.PauseTimer;
import org.ibscope.analysis.qos.link.Pauses;
import org.ibscope.analysis.qos.link.Queueing;
import org.ibscope.analysis.qos.traffic.Cohorts;
import org.ibscope.analysis.qos.traffic.Flow;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.analysis.qos.traffic.LanesInUse;
import org.ibscope.analysis.qos.traffic.PathAnswers;
import org.ibscope.analysis.qos.traffic.PathRequest;
import org.ibscope.analysis.qos.traffic.PathRequests;
import org.ibscope.analysis.qos.traffic.Side;
import org.jspecify.annotations.Nullable;

/** Works out the policy that a capture follows. It states only what the capture shows, and shows without exception. */
public final class PolicyDraft {
    private final Cohorts cohorts;
    private final PathRequests requests;
    private final PathAnswers answers;
    private final LanesInUse lanes;
    private final Fabric fabric;
    private final DcbxLinks dcbx;
    private final Pauses pauses;
    private final Queueing queueing;

    /** Call it before the first frame, with an analysis that has no policy. */
    public PolicyDraft(Analysis analysis) {
        cohorts = Cohorts.of(analysis);
        requests = PathRequests.of(analysis);
        answers = PathAnswers.of(analysis);
        lanes = LanesInUse.of(analysis);
        fabric = Fabric.of(analysis);
        dcbx = DcbxLinks.of(analysis);
        pauses = Pauses.of(analysis);
        queueing = Queueing.of(analysis);
    }

    /** Call it once the analysis has concluded. */
    public Policy policy() {
        Set<Integer> lossless = lossless();
        Policy.CnpMarking cnp = new Policy.CnpMarking(
                Groups.union(cohorts.cnps(), flow -> flow.hasDscp() ? Set.of(flow.dscp()) : Set.of()),
                Groups.union(cohorts.cnps(), flow -> flow.isNative() ? Set.of() : priorities(flow)));
        List<ServiceClass> classes = ClassDraft.of(
                cohorts.all(), flow -> lossless == null || flow.isNative() || lossless.containsAll(priorities(flow)));
        return new Policy(
                null, tosMap(), dscpMap(), lossless, ecn(), cnp, 0, slToVl(), qosClassToSl(), classes, List.of());
    }

    private Set<Integer> priorities(Flow flow) {
        return queueing.priorities(flow.dscp(), flow.pcp());
    }

    /** A stated rule binds RDS and InfiniBand too, so it is left out where they would break it. */
    private @Nullable TosMap tosMap() {
        List<PathRequest> chosenByHosts = requests.where(request -> !request.isRds() && !request.isNative());
        boolean hasOthers = !answers.byClassAndSl().isEmpty()
                || requests.all().stream()
                        .anyMatch(r -> r.isRds() ? r.sl() != TosMap.LOW4.sl(r.tos()) : r.isNative() && r.tos() != 0);
        return chosenByHosts.isEmpty() || hasOthers
                ? null
                : TosMap.explaining(chosenByHosts.stream()
                                .map(r -> Map.entry(r.tos(), r.sl()))
                                .toList())
                        .stream()
                        .findFirst()
                        .orElse(null);
    }

    private @Nullable DscpMap dscpMap() {
        Map<Integer, Integer> entries = dcbx.priorityOfDscp();
        boolean isUnanimous = dcbx.deciding().stream()
                .allMatch(port ->
                        entries.entrySet().containsAll(port.priorityOfDscp().entrySet()));
        // A stated map would end the doubt about DSCP 1 to 7, and perhaps the wrong way.
        boolean hasDoubt = Stream.concat(
                        Stream.concat(cohorts.flows().stream(), cohorts.cnps().stream())
                                .filter(Flow::hasDscp)
                                .map(Flow::dscp),
                        requests.all().stream().map(PathRequest::dscp))
                .anyMatch(dscp -> queueing.namedBy(dscp).size() > 1);
        return entries.isEmpty() || !isUnanimous || hasDoubt ? null : new DscpMap(entries, null);
    }

    /** From DCBX alone, since pause frames show only the priorities that were congested. */
    private @Nullable Set<Integer> lossless() {
        Set<Set<Integer>> advertised = dcbx.deciding().stream()
                .map(DcbxPort::pfc)
                .filter(Objects::nonNull)
                .map(DcbxPort.Pfc::lossless)
                .collect(Collectors.toSet());
        boolean pausesLinks = pauses.timers().stream().anyMatch(timer -> timer.priority() == PauseTimer.WHOLE_LINK);
        return advertised.size() == 1 && !pausesLinks ? dcbx.lossless() : null;
    }

    private @Nullable Boolean ecn() {
        boolean anyLacks =
                cohorts.all().stream().flatMap(each -> each.sides().stream()).anyMatch(Side::lacksEcn);
        boolean anyHas = cohorts.flows().stream().anyMatch(flow -> flow.ecn(Marking.NOT_ECT) < flow.packets());
        return (anyHas && !anyLacks) ? Boolean.TRUE : null;
    }

    private Map<Integer, Integer> slToVl() {
        List<SlMap> tables = fabric.dataPorts().stream()
                .flatMap(port -> port.slMaps().stream())
                .distinct()
                .toList();
        Map<Integer, Set<Integer>> seen = new TreeMap<>();
        for (int sl = 0; sl < SlMap.SL_COUNT; sl++) {
            Set<Integer> vls = new TreeSet<>(lanes.of(sl).keySet());
            for (SlMap table : tables) {
                vls.add(table.vl(sl));
            }
            seen.put(sl, vls);
        }
        return unanimous(seen);
    }

    private Map<Integer, Integer> qosClassToSl() {
        Map<Integer, Set<Integer>> seen = new TreeMap<>();
        answers.byClassAndSl().forEach((qosClass, bySl) -> seen.put(qosClass, new TreeSet<>(bySl.keySet())));
        for (PathRequest request : requests.where(request -> !request.showsTos() && request.tos() != 0)) {
            seen.computeIfAbsent(request.tos(), _ -> new TreeSet<>()).add(request.sl());
        }
        return unanimous(seen);
    }

    private static Map<Integer, Integer> unanimous(Map<Integer, Set<Integer>> seen) {
        Map<Integer, Integer> table = new TreeMap<>();
        seen.forEach((key, values) -> {
            if (values.size() == 1) {
                table.put(key, values.iterator().next());
            }
        });
        return table;
    }
}
