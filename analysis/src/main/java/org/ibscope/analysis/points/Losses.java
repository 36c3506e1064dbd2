package org.ibscope.analysis.points;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ibscope.analysis.connection.Incident;
import org.ibscope.analysis.qos.traffic.Groups;
import org.jspecify.annotations.Nullable;

/**
 * Finds the packets that reached one capture point and not the next. A packet that one capture merely lacks proves
 * nothing, since sniffers drop packets too: the requester must have had to send it again.
 */
final class Losses {
    /** A loss is placed only if the sniffer is less likely than this to have missed just those packets. */
    private static final double DOUBT = 0.01;

    private final Match match;

    private final boolean mayBeInOrder;
    private final List<Setback> reorderings;
    private final Map<Comparison.Kind, Tally> requests = new EnumMap<>(Comparison.Kind.class);
    private final Map<Comparison.Kind, Tally> responses = new EnumMap<>(Comparison.Kind.class);

    private static final class Tally {
        final List<Long> framesBefore = new ArrayList<>();
        final List<Long> framesAfter = new ArrayList<>();

        long packets;
        long events;
    }

    private Losses(Match match, boolean mayBeInOrder) {
        this.match = match;

        this.mayBeInOrder = mayBeInOrder;
        reorderings =
                match.second().setbacks.stream().filter(Setback::isReordering).toList();
    }

    /**
     * What the first capture has and the second lacks, of this direction's requests and of the answers to them.
     *
     * @param back the opposite direction, with the captures in the same order
     * @param order as {@link Match#order} gives it
     */
    static List<Change> of(Match match, @Nullable Match back, int order) {
        Losses losses = new Losses(match, order >= 0);
        Map<Integer, List<Setback>> byPsn = Groups.by(match.second().setbacks, Setback::psn);
        for (Setback here : match.first().setbacks) {
            long time = here.time() + match.offset();
            Setback there = byPsn.getOrDefault(here.psn(), List.of()).stream()
                    .min(Comparator.comparingLong(other -> Math.abs(other.time() - time)))
                    .orElse(null);
            if (there != null) {
                losses.compare(here, there);
            } else if (losses.followsReordering(here, time)) {
                match.first().point.misleading.add(here.frame());
            } else {
                losses.unnoticed(here, time);
            }
        }
        List<Change> changes = new ArrayList<>();
        losses.report(losses.requests, match, changes);
        if (back != null) {
            losses.report(losses.responses, back, changes);
        }
        losses.unreliable(changes);
        return changes;
    }

    private void compare(Setback here, Setback there) {
        Incident.Place first = here.place();
        Incident.Place second = there.place();
        boolean wasSent =
                first == Incident.Place.REQUEST_AFTER_CAPTURE || (first == Incident.Place.UNKNOWN && here.isSilent());
        // The second capture cannot show a gap before the direction's first packet, but it was running when that left.
        boolean neverCame = second == Incident.Place.REQUEST_BEFORE_CAPTURE
                || (second == Incident.Place.UNKNOWN
                        && !there.isSilent()
                        && first == Incident.Place.REQUEST_AFTER_CAPTURE
                        && match.second().point.start <= match.first().firstTime + match.offset());
        boolean wasOvertaken = there.isReordering() && !here.isReordering();
        // A resend looks like a timeout beyond the gap in a READ, or if the sniffer missed the NAK. A NAK that was lost
        // on the way does cause a timeout, which takes longer.
        boolean onlySeemsSilent = here.isSilent()
                && there.isPrompted()
                && (second == Incident.Place.RESPONSE_BEFORE_CAPTURE || here.nanos() < Match.JITTER_NANOS);
        if (wasOvertaken || onlySeemsSilent) {
            match.first().point.misleading.add(here.frame());
        }
        if (wasOvertaken) {
            count(requests, Comparison.Kind.REORDERED, 1, here, there);
        } else if (wasSent && neverCame) {
            count(requests, fate(here), here.isFutile() ? here.rounds() + 1 : 1, here, there);
        } else if (first == Incident.Place.RESPONSE_AFTER_CAPTURE
                && (second == Incident.Place.RESPONSE_BEFORE_CAPTURE
                        || (second == Incident.Place.UNKNOWN && there.isSilent()))) {
            count(responses, fate(here), 1, here, there);
        } else if (wasSent
                && second == Incident.Place.UNKNOWN
                && there.isSilent()
                && mayBeInOrder
                && here.resent() > there.resent()) {
            // The end of a message was lost, so the second capture saw its resend for the first time.
            count(requests, fate(here), here.resent() - there.resent(), here, there);
        }
    }

    /** The responder throws away the packet that came too early, and so asks for that one too. */
    private boolean followsReordering(Setback here, long time) {
        return !here.isReordering()
                && reorderings.stream()
                        .anyMatch(there -> Math.abs(here.psn() - there.psn()) <= there.resent()
                                && Math.abs(time - there.time()) <= there.nanos() + match.tolerance());
    }

    /** A timeout of which the second capture knows nothing: it never saw the packet twice. */
    private void unnoticed(Setback here, long time) {
        Trail second = match.second();
        if (mayBeInOrder
                && here.isSilent()
                && here.place() == Incident.Place.UNKNOWN
                && time + here.nanos() < second.logEnd
                && second.point.covers(time, time + here.nanos())) {
            count(requests, fate(here), here.rounds() + (here.isFutile() ? 1 : 0), here, null);
        }
    }

    private Comparison.Kind fate(Setback setback) {
        return match.second().point.damagedPsns.contains(setback.psn())
                ? Comparison.Kind.DAMAGED
                : Comparison.Kind.LOST;
    }

    private static void count(
            Map<Comparison.Kind, Tally> tallies,
            Comparison.Kind kind,
            long packets,
            Setback here,
            @Nullable Setback there) {
        Tally tally = tallies.computeIfAbsent(kind, _ -> new Tally());
        tally.packets += packets;
        tally.events++;
        tally.framesBefore.add(here.frame());
        if (there != null) {
            tally.framesAfter.add(there.frame());
        }
    }

    private void report(Map<Comparison.Kind, Tally> tallies, Match direction, List<Change> changes) {
        double byChance = match.second().point.missRate * match.first().setbacks.size();
        tallies.forEach((kind, tally) -> {
            // Chernoff's bound on the chance of so many coincidences.
            boolean isCertain = kind != Comparison.Kind.LOST
                    || Math.pow(Math.E * byChance / tally.events, (double) tally.events) < DOUBT;
            if (isCertain) {
                changes.add(Change.counted(kind, direction, tally.packets, tally.framesBefore, tally.framesAfter));
            }
        });
    }

    /** UC never resends, so a gap may as well be the sniffer's. */
    private void unreliable(List<Change> changes) {
        Trail first = match.first();
        Trail second = match.second();
        if (first.isUnreliable
                && mayBeInOrder
                && second.missed > first.missed
                && first.point.covers(
                        second.firstTime - match.offset() + Match.JITTER_NANOS,
                        second.lastTime - match.offset() - Match.JITTER_NANOS)) {
            changes.add(
                    Change.counted(Comparison.Kind.MISSING, match, second.missed - first.missed, List.of(), List.of()));
        }
    }
}
