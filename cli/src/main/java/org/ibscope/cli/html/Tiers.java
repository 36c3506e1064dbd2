package org.ibscope.cli.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.ibscope.analysis.fabric.Link;
import org.ibscope.analysis.fabric.Node;

/** Sorts the linked nodes of a fabric into rows: hosts, their switches, and each further tier of switches. */
final class Tiers {
    /** More hosts than this are drawn as one box for each switch. */
    private static final int HOSTS_NAMED = 12;

    /** Puts leaf9 before leaf10. */
    private static final Comparator<Node> BY_NAME =
            Comparator.<Node>comparingInt(node -> node.toString().length()).thenComparing(Node::toString);

    private final Map<Node, List<Node>> neighbours = new LinkedHashMap<>();
    private final Set<Node> placed = new HashSet<>();

    /** A switch, a host, or the hosts of one switch. */
    record Box(List<Node> nodes) {}

    private Tiers(List<Link> links) {
        for (Link link : links) {
            neighbours
                    .computeIfAbsent(link.from().node(), _ -> new ArrayList<>())
                    .add(link.to().node());
            neighbours
                    .computeIfAbsent(link.to().node(), _ -> new ArrayList<>())
                    .add(link.from().node());
        }
    }

    /** From the bottom up. */
    static List<List<Box>> of(List<Link> links) {
        return new Tiers(links).rows();
    }

    private List<List<Box>> rows() {
        List<Node> switches = neighbours.keySet().stream()
                .filter(Node::isSwitch)
                .sorted(BY_NAME)
                .toList();
        List<Node> leaves =
                switches.stream().filter(node -> !hostsOf(node).isEmpty()).toList();
        List<List<Box>> rows = new ArrayList<>();
        rows.add(hosts(leaves, neighbours.size() - switches.size() > HOSTS_NAMED));
        for (List<Node> tier = place(leaves.isEmpty() ? switches.stream().limit(1) : leaves.stream());
                !tier.isEmpty(); ) {
            rows.add(each(tier));
            tier = place(tier.stream().flatMap(node -> neighboursOf(node).filter(Node::isSwitch)));
        }
        // Those that no known link joins to the others.
        rows.add(each(place(switches.stream())));
        rows.removeIf(List::isEmpty);
        return rows;
    }

    private List<Box> hosts(List<Node> leaves, boolean areMany) {
        List<List<Node>> groups = new ArrayList<>();
        leaves.forEach(leaf -> groups.add(place(hostsOf(leaf).stream())));
        groups.add(place(neighbours.keySet().stream().filter(node -> !node.isSwitch())));
        return groups.stream()
                .filter(group -> !group.isEmpty())
                .flatMap(group -> areMany ? Stream.of(new Box(group)) : each(group).stream())
                .toList();
    }

    private Stream<Node> neighboursOf(Node node) {
        return neighbours.getOrDefault(node, List.of()).stream().sorted(BY_NAME);
    }

    private List<Node> hostsOf(Node node) {
        return neighboursOf(node).filter(peer -> !peer.isSwitch()).toList();
    }

    /** Those that have no place yet, which have one from now on. */
    private List<Node> place(Stream<Node> candidates) {
        List<Node> fresh =
                candidates.filter(node -> !placed.contains(node)).distinct().toList();
        placed.addAll(fresh);
        return fresh;
    }

    private static List<Box> each(List<Node> nodes) {
        return nodes.stream().map(node -> new Box(List.of(node))).toList();
    }
}
