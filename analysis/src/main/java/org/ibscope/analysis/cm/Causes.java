package org.ibscope.analysis.cm;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Words;
import org.ibscope.dissect.cm.ServiceId;

/** CM events by cause and by the host that is to be looked at. The other hosts are only named. */
final class Causes<C> {
    private static final int SEPARATE_FINDINGS = 3;

    /** Further causes are counted under the first, and further hosts are not named. */
    private static final int MAX_KEPT = 1 << 12;

    /** The events of one cause. */
    static final class Group {
        final Occurrences occurrences = new Occurrences();
        final Set<Host> suspects = new TreeSet<>();
        final Set<Host> peers = new TreeSet<>();

        private void addAll(Group other) {
            occurrences.addAll(other.occurrences);
            suspects.addAll(other.suspects);
            peers.addAll(other.peers);
        }
    }

    private final Map<C, Map<Host, Group>> groups = new LinkedHashMap<>();
    private int kept;

    Occurrences of(C cause, Host suspect, Host peer) {
        boolean hasRoom = kept < MAX_KEPT;
        Map<Host, Group> bySuspect = hasRoom || groups.containsKey(cause)
                ? groups.computeIfAbsent(cause, _ -> new LinkedHashMap<>())
                : groups.values().iterator().next();
        Group group = bySuspect.get(suspect);
        if (group == null && hasRoom) {
            group = new Group();
            bySuspect.put(suspect, group);
            kept++;
        } else if (group == null) {
            group = bySuspect.values().iterator().next();
        }
        if (group.peers.size() < MAX_KEPT) {
            group.suspects.add(suspect);
            group.peers.add(peer);
        }
        return group.occurrences;
    }

    /** A few suspects get a finding each; many share one. */
    void report(Consumer<Finding> report, BiFunction<C, Group, Finding.Builder> words) {
        groups.forEach((cause, bySuspect) -> {
            Collection<Group> parts = bySuspect.values();
            if (parts.size() > SEPARATE_FINDINGS) {
                Group all = new Group();
                parts.forEach(all::addAll);
                parts = List.of(all);
            }
            parts.forEach(group -> report.accept(words.apply(cause, group).build()));
        });
    }

    /** {@code " for port 4420"}, or nothing if the service is not known. */
    static String service(OptionalLong serviceId) {
        if (serviceId.isEmpty()) {
            return "";
        }
        long id = serviceId.getAsLong();
        return ServiceId.isIpBased(id) ? " for port " + ServiceId.port(id) : " for service " + Words.hex(id);
    }
}
