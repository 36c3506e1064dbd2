package org.ibscope.analysis.qos;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.policy.ServiceClass;
import org.ibscope.analysis.policy.TosMap;
import org.ibscope.analysis.qos.link.Queueing;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.analysis.qos.traffic.PathAnswers;
import org.ibscope.analysis.qos.traffic.PathRequest;
import org.ibscope.analysis.qos.traffic.PathRequests;
import org.ibscope.dissect.model.Anomaly;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Severity;

final class TosSlMismatch extends Rule {
    private static final String ID = "qos.tos-sl-mismatch";
    private static final String WORDS = "TOS {0} asks for SL {2}, but the path has SL {1}";
    private static final Anomaly UNSEEN = Anomaly.of(ID, Severity.NOTE, WORDS);
    private static final Anomaly ON_THE_WIRE = Anomaly.of(ID, Severity.WARNING, WORDS);
    private static final Anomaly AGAINST_POLICY = Anomaly.of(ID, Severity.ERROR, WORDS);

    TosSlMismatch() {
        super(ID, Severity.WARNING, Scope.FRAME, "A path's SL is not the one that its TOS names", """
                On RoCE one TOS starts two chains, to the DSCP and to the SL, and nothing makes them agree. Linux \
                does not use TOS >> 5: it looks up a socket priority, then the VLAN's egress map. Untagged, as on a \
                stock host, the SL never reaches the wire and this is a note. RDS must have SL = TOS & 15. On \
                InfiniBand the subnet manager chooses, and only a policy can fault it. With a policy or --tos-map, \
                what it explains is silent and the rest is an error.""");
    }

    /** The SL that the path should have, which is its own if nothing is wrong with it. */
    private static int expectedSl(Queueing queueing, PathRequest request) {
        Policy policy = queueing.policy();
        TosMap stated = policy.tosMap();
        if (request.isRds()) {
            return stated != null && stated.sl(request.tos()) == request.sl()
                    ? request.sl()
                    : TosMap.LOW4.sl(request.tos());
        }
        if (request.isNative()) {
            // Subnet managers answer with traffic class 0 whatever was asked, so 0 says nothing of the TOS.
            return request.tos() == 0 ? request.sl() : policy.nativeSl(request.tos(), request.sl());
        }
        if (stated != null) {
            return stated.sl(request.tos());
        }
        ServiceClass expected = request.serviceClass(policy);
        // RoCE v1 has no DSCP to contradict, so without a TOS the SL alone sets its class.
        boolean isExplained = (request.carrier() == Envelope.Carrier.ROCE_V1 && request.tos() == 0)
                || queueing.reconciles(request.dscp(), request.wireClass())
                || (expected != null && expected.sl().contains(request.sl()));
        return isExplained ? request.sl() : queueing.priority(request.dscp());
    }

    private static Anomaly anomaly(Queueing queueing, PathRequest request) {
        boolean isStated = queueing.policy().tosMap() != null
                || (!request.isRds() && (request.isNative() || (request.slReachesTheWire() && queueing.isStated())));
        return isStated ? AGAINST_POLICY : request.slReachesTheWire() ? ON_THE_WIRE : UNSEEN;
    }

    @Override
    public void watch(Analysis analysis) {
        Queueing queueing = Queueing.of(analysis);
        if (analysis.concludes()) {
            PathAnswers.of(analysis);
        }
        PathRequests.of(analysis).onRequest((request, packet) -> {
            int expected = expectedSl(queueing, request);
            if (expected != request.sl()) {
                packet.flag(anomaly(queueing, request), request.tos(), request.sl(), expected);
            }
        });
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        Queueing queueing = Queueing.of(analysis);
        PathRequests requests = PathRequests.of(analysis);
        for (List<PathRequest> alike : Groups.by(
                        requests.all(), r -> List.<Object>of(r.isRds(), r.isNative(), r.vlan()))
                .values()) {
            List<PathRequest> wrong = new ArrayList<>(alike);
            wrong.removeIf(request -> expectedSl(queueing, request) == request.sl());
            if (!wrong.isEmpty()) {
                Set<Host> hosts = Groups.sorted(wrong, PathRequest::from);
                alike.removeIf(request -> !hosts.contains(request.from()));
                report.accept(advise(describe(queueing, wrong, requests.frames(wrong)), queueing, alike)
                        .build());
            }
        }
        checkAnswers(queueing.policy(), PathAnswers.of(analysis), report);
    }

    private void checkAnswers(Policy policy, PathAnswers answers, Consumer<Finding> report) {
        for (Map.Entry<Integer, Map<Integer, Occurrences>> asked :
                answers.byClassAndSl().entrySet()) {
            int wanted = policy.nativeSl(asked.getKey(), Envelope.ABSENT);
            Map<Integer, Occurrences> wrong = new TreeMap<>(asked.getValue());
            wrong.remove(wanted);
            if (wanted != Envelope.ABSENT && !wrong.isEmpty()) {
                report.accept(finding(
                                Occurrences.sum(wrong.values()),
                                "The subnet manager gives class " + asked.getKey() + " SL " + Words.list(wrong.keySet())
                                        + ", not the policy's SL " + wanted + ".")
                        .severity(Severity.ERROR)
                        .fix("Run OpenSM with -Q. In qos-policy.conf, add a qos-level with 'sl: " + wanted
                                + "', and a qos-match-rule with 'qos-class: " + asked.getKey()
                                + "' that names it, ahead of any other rule that matches.")
                        .build());
            }
        }
    }

    private Finding.Builder describe(Queueing queueing, List<PathRequest> wrong, Occurrences frames) {
        List<String> lines = Groups.lines(
                distinct(queueing, wrong),
                r -> "TOS " + r.tos() + " gets SL " + r.sl() + ", not " + expectedSl(queueing, r));
        String more =
                lines.size() == 1 ? "." : "; " + Words.count(lines.size() - 1, "more is", "more are") + " off too.";
        return finding(
                        frames,
                        (wrong.getFirst().isRds() ? "In RDS on " : "On ")
                                + Words.list(Groups.sorted(wrong, PathRequest::from)) + ", " + lines.getFirst() + more)
                .severity(anomaly(queueing, wrong.getFirst()).severity())
                .evidence(lines.stream().skip(1).map(line -> line + ".").toList());
    }

    /** One request for each TOS, SL and expected SL. */
    private static Collection<PathRequest> distinct(Queueing queueing, List<PathRequest> requests) {
        Map<Integer, PathRequest> first = new LinkedHashMap<>();
        for (PathRequest request : requests) {
            first.putIfAbsent(request.tos() << 16 | request.sl() << 8 | expectedSl(queueing, request), request);
        }
        return first.values();
    }

    /** {@code requests} are all that the hosts at fault made on this kind of path, the right ones too. */
    private static Finding.Builder advise(Finding.Builder finding, Queueing queueing, List<PathRequest> requests) {
        PathRequest first = requests.getFirst();
        if (first.isRds()) {
            return finding.fix(
                    "RDS should set SL = TOS & 15. Kernels from before August 2019 take the route's SL instead; rds-info -I shows both values.");
        }
        if (first.isNative()) {
            return finding.fix(
                    "The subnet manager or the program chose the SL. Check OpenSM's qos-policy.conf, and the program's own SL setting.");
        }
        finding.evidence(hostRules(requests));
        if (first.slReachesTheWire()) {
            EgressMapFix fix = new EgressMapFix();
            requests.forEach(request -> fix.add(request.tos(), request.sl(), expectedSl(queueing, request)));
            return fix.advise(finding, first.vlan());
        }
        return finding.fix(
                queueing.policy().tosMap() == null
                        ? "Untagged, no SL reaches the wire: this is harmless if adapters and switches trust DSCP."
                        : "Without a VLAN, Linux takes the SL from an mqprio map, and else uses 0. Connect over a VLAN interface with an egress map, or state the rule that the hosts follow.");
    }

    private static List<String> hostRules(List<PathRequest> requests) {
        Map<Host, List<PathRequest>> byHost = Groups.by(requests, PathRequest::from);
        List<String> lines = new ArrayList<>();
        Map<Set<Map.Entry<Integer, Integer>>, String> explained = new HashMap<>();
        Groups.by(
                        byHost.keySet(),
                        host -> explained.computeIfAbsent(
                                slByTos(requireNonNull(byHost.get(host))), TosSlMismatch::explain))
                .forEach((rule, hosts) -> lines.add("The SLs of " + Words.list(hosts) + " follow " + rule + "."));
        return lines;
    }

    private static Set<Map.Entry<Integer, Integer>> slByTos(List<PathRequest> requests) {
        return Groups.by(requests, request -> Map.entry(request.tos(), request.sl()))
                .keySet();
    }

    private static String explain(Set<Map.Entry<Integer, Integer>> slByTos) {
        List<TosMap> rules = TosMap.explaining(slByTos);
        return rules.isEmpty()
                ? "no single rule: the settings changed, or programs set the SL themselves"
                : rules.getFirst().describe() + " (--tos-map " + rules.getFirst() + ")";
    }
}
