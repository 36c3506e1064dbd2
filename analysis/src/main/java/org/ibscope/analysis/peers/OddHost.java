package org.ibscope.analysis.peers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Places;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.qos.Remedies;
import org.ibscope.analysis.qos.traffic.Cohorts;
import org.ibscope.analysis.qos.traffic.Flow;
import org.ibscope.analysis.qos.traffic.Groups;
import org.ibscope.dissect.model.Address;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Severity;

/** Names the host that is marked unlike its peers. */
public final class OddHost extends Rule {
    public static final String ID = "qos.odd-host";
    /** So many hosts must agree for each one that does not. */
    private static final int PEERS_PER_ODD_HOST = 3;

    public OddHost() {
        super(ID, Severity.WARNING, Scope.CAPTURE, "A host is marked unlike its peers", """
At least three hosts give a service one DSCP or PCP, for each host that never does. Peers are the hosts \
that use one CM service port. Where no CM request was captured, a host counts only if it differs from \
the other end of its own connections, so hosts that merely run another service are left alone. It is a \
note if both DSCPs name one priority. In an audit of many captures, all their hosts are compared.""");
    }

    @Override
    public void watch(Analysis analysis) {
        Cohorts.of(analysis);
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        if (analysis.hosts().all().size() > PEERS_PER_ODD_HOST
                && markingsDiffer(Cohorts.of(analysis).flows())) {
            judge(Habit.in(analysis, ""), (finding, habits) -> report.accept(finding));
        }
    }

    private static boolean markingsDiffer(List<Flow> flows) {
        for (Flow flow : flows) {
            if (flow.dscp() != flows.getFirst().dscp()
                    || flow.pcp() != flows.getFirst().pcp()) {
                return true;
            }
        }
        return false;
    }

    /** The findings among the hosts of many captures, with their places. */
    public List<Finding> across(List<Habit> all) {
        List<Finding> findings = new ArrayList<>();
        judge(all, (finding, habits) -> {
            Places places = new Places();
            habits.forEach(habit -> places.add(habit.capture(), habit.frames()));
            findings.add(finding.at(places.list()));
        });
        return findings;
    }

    private void judge(List<Habit> all, BiConsumer<Finding, List<Habit>> report) {
        if (areAlike(all)) {
            return;
        }
        List<List<Habit>> subjects =
                new ArrayList<>(Groups.by(all, Habit::subject).values());
        subjects.sort(Comparator.comparing(habits -> habits.getFirst().subject().field()));
        // A wrong DSCP usually brings a wrong PCP with it, and one finding says enough.
        Set<Address> oddInDscp = new HashSet<>();
        for (List<Habit> habits : subjects) {
            Peers peers = new Peers(habits);
            Map<Address, List<Habit>> odd =
                    Groups.by(habits.stream().filter(peers::isOdd).toList(), Habit::host);
            if (odd.size() * PEERS_PER_ODD_HOST > peers.hosts.size()) {
                continue;
            }
            odd.forEach((host, own) -> {
                if (own.getFirst().subject().field() == Habit.Field.DSCP) {
                    oddInDscp.add(host);
                } else if (oddInDscp.contains(host)) {
                    return;
                }
                report.accept(describe(own, peers), own);
            });
        }
    }

    private static boolean areAlike(List<Habit> habits) {
        Map<Habit.Field, Integer> values = new EnumMap<>(Habit.Field.class);
        for (Habit habit : habits) {
            Integer first = values.putIfAbsent(habit.subject().field(), habit.value());
            if (first != null && first != habit.value()) {
                return false;
            }
        }
        return true;
    }

    /** The hosts that use a subject's most common value. */
    private static final class Peers {
        final int value;
        final Set<Address> hosts;
        private final Set<Integer> alsoCommon = new HashSet<>();

        Peers(List<Habit> habits) {
            Map<Integer, Set<Address>> hostsByValue = new TreeMap<>();
            habits.forEach(habit -> hostsByValue
                    .computeIfAbsent(habit.value(), _ -> new TreeSet<>())
                    .add(habit.host()));
            Map.Entry<Integer, Set<Address>> most = Collections.max(
                    hostsByValue.entrySet(),
                    Comparator.comparingInt(entry -> entry.getValue().size()));
            value = most.getKey();
            hosts = most.getValue();
            hostsByValue.forEach((other, users) -> {
                if (2 * users.stream().filter(hosts::contains).count() >= hosts.size()) {
                    alsoCommon.add(other);
                }
            });
        }

        boolean isOdd(Habit habit) {
            return !hosts.contains(habit.host())
                    && !habit.isStated()
                    && !alsoCommon.contains(habit.value())
                    && (habit.isChosen() || habit.answered() == value);
        }
    }

    private Finding describe(List<Habit> own, Peers peers) {
        Habit first = own.getFirst();
        Habit.Field field = first.subject().field();
        int port = first.subject().port();
        Occurrences frames = new Occurrences();
        for (Habit habit : own) {
            // Other captures may hold the same packets.
            if (habit.capture().equals(first.capture())) {
                frames.add(habit.frames().getFirst(), habit.packets());
                habit.frames().forEach(frame -> frames.add(frame, 0));
            }
        }
        Finding.Builder finding = finding(
                        frames,
                        first.host() + " sends " + field + " " + Words.list(Groups.sorted(own, Habit::value))
                                + (port == Envelope.ABSENT ? "" : " for port " + port) + ", where its "
                                + Words.count(peers.hosts.size(), "peer") + " send " + field + " " + peers.value + ".")
                .evidence("The peers are " + Words.list(peers.hosts) + ".");
        if (field == Habit.Field.PCP) {
            return finding.fix(
                            "Give " + first.host()
                                    + " the egress map and the trust mode of its peers; compare ip -d link show IF and mlnx_qos -i IF.")
                    .build();
        }
        boolean sharesPriority = own.stream().allMatch(habit -> habit.value() >> 3 == peers.value >> 3);
        finding.severity(sharesPriority ? Severity.NOTE : severity())
                .fix("Give " + first.host()
                        + " the TOS of its peers, and clear any traffic class that its driver forces.");
        return Remedies.setTos(finding, Remedies.tosOf(peers.value)).build();
    }
}
