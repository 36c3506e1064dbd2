package org.ibscope.analysis.qos.traffic;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.ObjectArrayList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.ibscope.analysis.capture.Census;
import org.ibscope.analysis.connection.Connection;
import org.ibscope.analysis.connection.ConnectionListener;
import org.ibscope.analysis.connection.Connections;
import org.ibscope.analysis.connection.Direction;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.dissect.ib.Service;
import org.ibscope.dissect.model.Address;
import org.ibscope.dissect.model.Digest;
import org.ibscope.dissect.model.Envelope;
import org.jspecify.annotations.Nullable;

/** Sums the connection tracker's counts into {@link Cohort}s when the capture ends, so QoS costs nothing per packet. */
public final class Cohorts {
    /** A connection's primary path and alternate ones. Further ones are not known to have been agreed. */
    private static final int MAX_PATHS = 16;

    private final Connections connections;
    private final Census census;
    /** Each connection's primary path, by its id. */
    private final ObjectArrayList<@Nullable PathRequest> primaries = new ObjectArrayList<>();

    /** All the paths of the few connections that have several. */
    private final IntObjectHashMap<List<PathRequest>> withAlternates = new IntObjectHashMap<>();

    private final LongObjectHashMap<Cohort> byShape = new LongObjectHashMap<>();
    private final List<Cohort> cohorts = new ArrayList<>();
    private final List<Flow> flows = new ArrayList<>();

    private Cohorts(Analysis analysis) {
        census = Census.of(analysis);
        connections = Connections.of(analysis);
        connections.listen(new ConnectionListener() {
            @Override
            public void ended(Connection connection) {
                if (connection.isUsed()) {
                    add(connection);
                }
            }
        });
        PathRequests.of(analysis).onRequest((request, packet) -> agree(request));
        analysis.atEnd(this::listFlows);
    }

    public static Cohorts of(Analysis analysis) {
        return analysis.shared(Cohorts.class, Cohorts::new);
    }

    /** Complete once the capture has ended. */
    public Collection<Cohort> all() {
        return cohorts;
    }

    /** Everything but CNPs. */
    public List<Flow> flows() {
        return flows;
    }

    public List<Flow> cnps() {
        List<Flow> cnps = new ArrayList<>();
        for (Cohort cohort : all()) {
            cnps.addAll(cohort.forward().cnps());
            cnps.addAll(cohort.reverse().cnps());
        }
        return cnps;
    }

    private void agree(PathRequest request) {
        Direction direction = connections.direction();
        if (direction == null) {
            return;
        }
        int id = direction.connection().id();
        List<PathRequest> known = agreed(id);
        if (known.isEmpty() && !request.isAlternate()) {
            primaries.resize(Math.max(primaries.size(), id + 1));
            primaries.set(id, request);
        } else if (!known.isEmpty() && request.isAlternate() && known.size() < MAX_PATHS && !known.contains(request)) {
            List<PathRequest> longer = new ArrayList<>(known);
            longer.add(request);
            withAlternates.put(id, longer);
        }
    }

    private void listFlows() {
        byShape.release();
        for (Cohort cohort : all()) {
            flows.addAll(cohort.flows());
        }
    }

    /** A cohort of this one connection. */
    public Cohort alone(Connection connection) {
        List<PathRequest> paths = agreed(connection);
        return start(Sent.in(connection.forward()), Sent.in(connection.reverse()), paths, carrier(connection, paths));
    }

    private static Cohort start(Sent forward, Sent reverse, List<PathRequest> paths, Envelope.Carrier carrier) {
        boolean isDatagram = forward.direction().connection().service() == Service.UD;
        return new Cohort(new Side(forward, carrier), new Side(reverse, carrier), paths, isDatagram);
    }

    private List<PathRequest> agreed(Connection connection) {
        List<PathRequest> paths = agreed(connection.id());
        return paths.isEmpty() ? agreed(connection.formerId()) : paths;
    }

    private List<PathRequest> agreed(int id) {
        PathRequest primary = id < primaries.size() ? primaries.get(id) : null;
        return primary == null ? List.of() : withAlternates.getOrDefault(id, List.of(primary));
    }

    @SuppressWarnings("EnumOrdinal") // A digest never outlives the process.
    private void add(Connection connection) {
        Sent forward = Sent.in(connection.forward());
        Sent reverse = Sent.in(connection.reverse());
        List<PathRequest> paths = agreed(connection);
        Envelope.Carrier carrier = carrier(connection, paths);
        long shape = Digest.of(carrier.ordinal(), connection.service() == Service.UD ? 1 : 0);
        for (int i = 0; i < paths.size(); i++) {
            shape = Digest.with(shape, paths.get(i).digest());
        }
        shape = reverse.describe(forward.describe(shape));
        Cohort cohort = byShape.get(shape);
        if (cohort == null) {
            cohort = start(forward, reverse, paths, carrier);
            byShape.put(shape, cohort);
            cohorts.add(cohort);
        } else {
            cohort.countConnection();
            cohort.forward().add(forward);
            cohort.reverse().add(reverse);
        }
    }

    private Envelope.Carrier carrier(Connection connection, List<PathRequest> paths) {
        if (!paths.isEmpty()) {
            return paths.getFirst().carrier();
        }
        if (connection.forward().source().address().kind() == Address.Kind.LID) {
            return Envelope.Carrier.INFINIBAND;
        }
        boolean hasUdp = connection.forward().sourcePort() != Envelope.ABSENT
                || connection.reverse().sourcePort() != Envelope.ABSENT;
        return hasUdp || !census.hasRoceV1() ? Envelope.Carrier.ROCE_V2 : Envelope.Carrier.ROCE_V1;
    }
}
