package org.ibscope.analysis.qos.summary;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.ibscope.analysis.connection.Connection;
import org.ibscope.analysis.connection.Marking;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.qos.link.Pauses;
import org.ibscope.analysis.qos.link.Queueing;
import org.ibscope.analysis.qos.traffic.Cohort;
import org.ibscope.analysis.qos.traffic.Cohorts;
import org.ibscope.analysis.qos.traffic.Flow;
import org.ibscope.analysis.qos.traffic.LanesInUse;
import org.ibscope.analysis.qos.traffic.PathRequest;
import org.ibscope.analysis.qos.traffic.PathRequests;
import org.ibscope.analysis.qos.traffic.Side;
import org.ibscope.dissect.model.Address;
import org.ibscope.dissect.model.Envelope;
import org.jspecify.annotations.Nullable;

/** Makes one capture's {@link ClassTable}. */
public final class ClassTally {
    private final Cohorts cohorts;
    private final PathRequests requests;
    private final Queueing queueing;
    private final Pauses pauses;
    private final LanesInUse lanes;
    private final LongObjectHashMap<Row> rows = new LongObjectHashMap<>();

    /** What is worked out once for each class. */
    private static final class Row {
        final Chain chain;
        final long pausedNanos;

        @Nullable
        Cohort lastCohort;

        Row(Chain chain, long pausedNanos) {
            this.chain = chain;
            this.pausedNanos = pausedNanos;
        }
    }

    /** Call it before the first frame. */
    public ClassTally(Analysis analysis) {
        cohorts = Cohorts.of(analysis);
        requests = PathRequests.of(analysis);
        queueing = Queueing.of(analysis);
        pauses = Pauses.of(analysis);
        lanes = LanesInUse.of(analysis);
    }

    /** Call it once the analysis has concluded. */
    public ClassTable table() {
        return table(cohorts.all(), requests.all());
    }

    /** One connection's part of {@link #table}, without the paths that hosts asked for. */
    public ClassTable share(Connection connection) {
        return table(List.of(cohorts.alone(connection)), List.of());
    }

    private ClassTable table(Collection<Cohort> counted, Collection<PathRequest> asked) {
        Map<Chain, ClassCounts> classes = new LinkedHashMap<>();
        Map<Host, HostMarking> hosts = new HashMap<>();
        for (Cohort cohort : counted) {
            count(cohort, cohort.forward(), classes, hosts);
            count(cohort, cohort.reverse(), classes, hosts);
        }
        for (PathRequest request : asked) {
            if (request.showsTos()) {
                marking(hosts, request.from())
                        .paths()
                        .add(new HostMarking.Path(request.isRds(), request.tos(), request.sl()));
            }
        }
        Map<Address, HostMarking> byAddress = new TreeMap<>();
        hosts.forEach((host, marking) -> byAddress.put(host.address(), marking));
        return new ClassTable(classes, byAddress);
    }

    private void count(Cohort cohort, Side side, Map<Chain, ClassCounts> classes, Map<Host, HostMarking> hosts) {
        // Which packets were lost or drew a CNP is not known, so both count where the side began.
        long cnps = 0;
        for (Flow notifications : cohort.opposite(side).cnps()) {
            cnps += notifications.packets();
        }
        long losses = side.losses();
        for (Flow flow : side.flows()) {
            Row row = row(cohort, flow);
            classes.merge(
                    row.chain,
                    new ClassCounts(
                            cohort.equals(row.lastCohort) && classes.containsKey(row.chain) ? 0 : cohort.connections(),
                            flow.packets(),
                            flow.bytes(),
                            flow.packets() - flow.ecn(Marking.NOT_ECT),
                            flow.ecn(Marking.CE),
                            cnps,
                            losses,
                            row.pausedNanos),
                    ClassCounts::plus);
            row.lastCohort = cohort;
            marking(hosts, flow.from()).sent().merge(row.chain, flow.packets(), Long::sum);
            cnps = losses = 0;
        }
    }

    private Row row(Cohort cohort, Flow flow) {
        long key = key(cohort, flow);
        Row row = rows.get(key);
        if (row == null) {
            row = new Row(chain(cohort, flow), pausedNanos(flow));
            rows.put(key, row);
        }
        return row;
    }

    private static HostMarking marking(Map<Host, HostMarking> hosts, Host host) {
        return hosts.computeIfAbsent(host, _ -> new HostMarking(new LinkedHashMap<>(), new LinkedHashSet<>()));
    }

    private static int tos(Cohort cohort) {
        PathRequest path = cohort.primaryPath();
        return path != null && path.showsTos() ? path.tos() : Envelope.ABSENT;
    }

    /** Equal for flows of one {@link #chain}. */
    private static long key(Cohort cohort, Flow flow) {
        long marking = flow.isNative() ? -1 : (flow.dscp() + 1) << 4 | (flow.pcp() + 1);
        return marking << 16
                | (tos(cohort) + 1) << 6
                | (cohort.sl(flow) + 1) << 1
                | (flow.carrier() == Envelope.Carrier.ROCE_V1 ? 1 : 0);
    }

    private Chain chain(Cohort cohort, Flow flow) {
        int tos = tos(cohort);
        if (flow.isNative()) {
            return new Chain(
                    flow.carrier(),
                    tos,
                    Envelope.ABSENT,
                    flow.sl(),
                    Envelope.ABSENT,
                    only(lanes.of(flow.sl()).keySet()),
                    Envelope.ABSENT,
                    true);
        }
        return new Chain(
                flow.carrier(),
                tos,
                flow.dscp(),
                cohort.sl(flow),
                flow.pcp(),
                Envelope.ABSENT,
                only(queueing.priorities(flow.dscp(), flow.pcp())),
                queueing.isLossless(flow.dscp(), flow.pcp()));
    }

    private static int only(Set<Integer> values) {
        return values.size() == 1 ? values.iterator().next() : Envelope.ABSENT;
    }

    private long pausedNanos(Flow flow) {
        long most = 0;
        for (int priority : flow.isNative() ? Set.<Integer>of() : queueing.priorities(flow.dscp(), flow.pcp())) {
            most = Math.max(most, pauses.pausedNanos(priority));
        }
        return most;
    }
}
