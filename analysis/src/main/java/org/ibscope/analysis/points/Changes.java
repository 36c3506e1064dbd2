package org.ibscope.analysis.points;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.qos.traffic.Groups;

/** Changes of one kind between the same two captures, which are told as one. */
record Changes(List<Change> all) {
    static List<Changes> of(List<Change> changes) {
        List<Changes> groups = new ArrayList<>();
        Groups.by(
                        changes,
                        change -> List.of(
                                change.kind(),
                                change.fileBefore(),
                                change.fileAfter(),
                                change.before(),
                                change.after(),
                                change.match().first().passage == null))
                .values()
                .forEach(alike -> groups.add(new Changes(alike)));
        groups.sort(Comparator.comparing(group -> group.first().kind()));
        return groups;
    }

    Change first() {
        return all.getFirst();
    }

    long packets() {
        return all.stream().mapToLong(Change::packets).sum();
    }

    Set<Passage> connections() {
        return all.stream()
                .map(change -> change.match().first().passage)
                .filter(Objects::nonNull)
                .map(Passage::root)
                .collect(Collectors.toSet());
    }

    /** {@code 3 packets of 192.0.2.1 → 192.0.2.2 QP 0x81}, or of so many connections from some hosts. */
    String what() {
        boolean isOneDirection = all.stream()
                .allMatch(change -> change.match().first() == first().match().first());
        return Words.count(packets(), "packet") + " of "
                + (isOneDirection
                        ? first().match().first().name
                        : (connections().isEmpty()
                                        ? "CM"
                                        : Words.count(connections().size(), "connection")) + " from "
                                + Words.list(Groups.sorted(
                                        all, change -> change.lane().from())));
    }

    Comparison.Difference difference() {
        String was = packets() == 1 ? " was " : " were ";
        Change first = first();
        String message = switch (first.kind()) {
            case REMARKED ->
                "DSCP " + first.before() + (first.isOrdered() ? " became " : " against ") + first.after() + " on "
                        + what() + ".";
            case ECN_ERASED -> "ECN was cleared on " + what() + ".";
            case LOST -> what() + was + "lost.";
            case DAMAGED -> what() + was + "damaged, and had to be sent again.";
            case REORDERED -> what() + was + "overtaken, which to the requester looks like loss.";
            case MISSING -> what() + was + "lost, or missed by the second sniffer; UC does not tell which.";
            case CONGESTED -> what() + was + "marked CE.";
        };
        return new Comparison.Difference(
                first.kind(),
                first.fileBefore(),
                first.fileAfter(),
                packets(),
                connections().size(),
                message);
    }
}
