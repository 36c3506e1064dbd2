package org.ibscope.analysis.qos;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.TosMap;
import org.ibscope.dissect.model.Envelope;

/** The advice for tagged hosts whose priorities do not follow their TOS values. */
final class EgressMapFix {
    private final Map<Integer, Map<Integer, Integer>> wantedByKeyAndTos = new TreeMap<>();
    private final Set<Integer> keysToMend = new TreeSet<>();

    /** Takes every TOS in use. Those that are right share the map's four keys with the rest, and must stay right. */
    void add(int tos, int actual, int wanted) {
        int key = TosMap.linuxPriority(tos);
        wantedByKeyAndTos.computeIfAbsent(key, _ -> new TreeMap<>()).put(tos, wanted);
        if (actual != wanted) {
            keysToMend.add(key);
        }
    }

    /** Gives the egress map that mends them or, where none can, the switch to DSCP trust. */
    Finding.Builder advise(Finding.Builder finding, int vlan) {
        StringJoiner pairs = new StringJoiner(" ");
        for (int key : keysToMend) {
            Map<Integer, Integer> wanted = requireNonNull(wantedByKeyAndTos.get(key));
            SortedSet<Integer> priorities = new TreeSet<>(wanted.values());
            if (priorities.size() > 1) {
                return finding.fix("No egress map can mend this: Linux gives TOS " + Words.list(wanted.keySet())
                                + " the one socket priority " + key + ", but they need priorities "
                                + Words.list(priorities)
                                + ". Trust DSCP instead, on adapters and switches.")
                        .command(Remedies.TRUST_DSCP);
            }
            pairs.add(key + ":" + priorities.first());
        }
        return finding.fix(
                        "Set the VLAN's egress map, whose keys are Linux's socket priorities, or trust DSCP everywhere.")
                .command("ip link set " + (vlan == Envelope.ABSENT ? "IF.VLAN" : "IF." + vlan)
                        + " type vlan egress-qos-map " + pairs);
    }
}
