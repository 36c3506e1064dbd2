package org.ibscope.analysis.transport;

import java.util.List;
import org.ibscope.analysis.connection.Direction;
import org.ibscope.analysis.connection.Incident;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Words;
import org.ibscope.dissect.text.Times;

/** One rule's events between two hosts, or between many, with the costliest as an example. */
@SuppressWarnings("EnumOrdinal") // The ordinals index an array that is never stored.
final class Tally<T> implements Comparable<Tally<T>> {
    final Occurrences occurrences = new Occurrences();

    private final Direction first;
    private final long[] places = new long[Incident.Place.values().length];
    private T example;
    private long exampleNanos = -1;
    private long resent;
    private long connections;
    private long routes = 1;
    private boolean hasOneSource = true;
    private boolean hasOneDestination = true;

    Tally(Direction first, T example) {
        this.first = first;
        this.example = example;
    }

    /** Counts so many events, the first of them at a frame. */
    Tally<T> add(long frame, long events, long nanosLost, T candidate) {
        occurrences.add(frame, events).lose(nanosLost);
        offer(candidate, nanosLost);
        return this;
    }

    private void offer(T candidate, long nanos) {
        if (nanos > exampleNanos) {
            example = candidate;
            exampleNanos = nanos;
        }
    }

    void addConnection(Direction direction) {
        connections++;
        hasOneSource &= direction.source() == first.source();
        hasOneDestination &= direction.destination() == first.destination();
    }

    void addResends(Incident.Place place, long events, long packets) {
        places[place.ordinal()] += events;
        resent += packets;
    }

    /** The sum of several tallies. */
    static <T> Tally<T> of(List<Tally<T>> parts) {
        Tally<T> all = new Tally<>(parts.getFirst().first, parts.getFirst().example);
        all.routes = parts.size();
        for (Tally<T> part : parts) {
            all.occurrences.addAll(part.occurrences);
            all.offer(part.example, part.exampleNanos);
            all.resent += part.resent;
            all.connections += part.connections;
            all.hasOneSource &= part.hasOneSource && part.first.source() == all.first.source();
            all.hasOneDestination &= part.hasOneDestination && part.first.destination() == all.first.destination();
            for (int place = 0; place < all.places.length; place++) {
                all.places[place] += part.places[place];
            }
        }
        return all;
    }

    /** The costliest comes first. */
    @Override
    public int compareTo(Tally<T> other) {
        int byTime = Long.compare(other.occurrences.nanosLost(), occurrences.nanosLost());
        return byTime != 0 ? byTime : Long.compare(other.count(), count());
    }

    T example() {
        return example;
    }

    long count() {
        return occurrences.count();
    }

    long resent() {
        return resent;
    }

    long at(Incident.Place place) {
        return places[place.ordinal()];
    }

    String timeLost() {
        return Times.duration(occurrences.nanosLost());
    }

    /** The direction, or {@code 12 connections from 192.0.2.1 to 192.0.2.2}. */
    String who() {
        if (connections <= 1) {
            return first.toString();
        }
        String many = Words.count(connections, "connection");
        if (!hasOneSource && !hasOneDestination) {
            return many + " between " + Words.number(routes) + " pairs of hosts";
        }
        String others = Words.count(routes, "host");
        return many + " from " + (hasOneSource ? first.source() : others) + " to "
                + (hasOneDestination ? first.destination() : others);
    }

    String requester() {
        return hasOneSource ? first.source().toString() : "the requester";
    }

    String responder() {
        return hasOneDestination ? first.destination().toString() : "the responder";
    }
}
