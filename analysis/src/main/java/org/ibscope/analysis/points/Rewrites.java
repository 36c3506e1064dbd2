package org.ibscope.analysis.points;

import java.util.ArrayList;
import java.util.List;
import org.ibscope.analysis.connection.Marking;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.dissect.model.Envelope;

/** Finds the markings that differ between two capture points. Only one packet with two values proves that. */
final class Rewrites {
    private Rewrites() {}

    /** The match is in the order of travel, if that is known. */
    static List<Change> of(Match match, boolean isOrdered) {
        List<Change> changes = new ArrayList<>();
        List<Match.Twin> remarked = match.twins().stream()
                .filter(twin -> twin.first().dscp() != twin.second().dscp())
                .toList();
        for (List<Match.Twin> alike : Groups.by(
                        remarked,
                        twin -> List.of(twin.first().dscp(), twin.second().dscp()))
                .values()) {
            int after = alike.getFirst().second().dscp();
            long surplus = match.second().packetsWith(after) - match.first().packetsWith(after);
            changes.add(change(Comparison.Kind.REMARKED, match, isOrdered, alike, surplus));
        }
        ecn(match, isOrdered, changes);
        if (!isOrdered) {
            // Paths clear ECN bits and set CE, not the reverse, so these tell the order themselves.
            ecn(match.reversed(), false, changes);
        }
        return changes;
    }

    private static void ecn(Match match, boolean isOrdered, List<Change> changes) {
        for (int codepoint : new int[] {Marking.NOT_ECT, Marking.CE}) {
            List<Match.Twin> set = match.twins().stream()
                    .filter(twin -> twin.second().ecn() == codepoint
                            && twin.first().ecn() != codepoint
                            && twin.first().ecn() != Marking.NOT_ECT)
                    .toList();
            if (!set.isEmpty()) {
                long surplus = match.second().sum(marking -> marking.ecn(codepoint))
                        - match.first().sum(marking -> marking.ecn(codepoint));
                changes.add(change(
                        codepoint == Marking.CE ? Comparison.Kind.CONGESTED : Comparison.Kind.ECN_ERASED,
                        match,
                        isOrdered,
                        set,
                        surplus));
            }
        }
    }

    /** The samples prove the change, and the captures' own counts say how many packets it met. */
    private static Change change(
            Comparison.Kind kind, Match match, boolean isOrdered, List<Match.Twin> proof, long surplus) {
        Match.Twin example = proof.getFirst();
        boolean isDscp = kind == Comparison.Kind.REMARKED;
        return new Change(
                kind,
                match,
                isOrdered,
                isDscp ? example.first().dscp() : Envelope.ABSENT,
                isDscp ? example.second().dscp() : Envelope.ABSENT,
                Math.max(proof.size(), surplus),
                proof.stream()
                        .limit(Occurrences.FRAMES_KEPT)
                        .map(twin -> twin.first().frame())
                        .toList(),
                proof.stream()
                        .limit(Occurrences.FRAMES_KEPT)
                        .map(twin -> twin.second().frame())
                        .toList());
    }
}
