package org.ibscope.analysis.connection;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayDeque;
import java.util.Deque;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Hosts;
import org.ibscope.dissect.cm.Brief;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.cm.CmPath;
import org.ibscope.dissect.cm.Rej;
import org.ibscope.dissect.cm.Rep;
import org.ibscope.dissect.cm.Req;
import org.ibscope.dissect.ib.Service;
import org.ibscope.dissect.ib.Units;
import org.ibscope.dissect.mad.Mad;
import org.ibscope.dissect.model.Address;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Uint;
import org.jspecify.annotations.Nullable;

/** Reads CM messages for what they say of connections: both QP numbers, the agreed values, and the end. */
final class Handshakes {
    private static final int FIRST_MULTICAST_LID = 0xC000;

    /** A connection that ended without data is forgotten after so many more, so that a storm of them takes no memory. */
    private static final int UNUSED_REMEMBERED = 1024;

    private final Hosts hosts;
    private final Registry registry;
    private final Tracking tracking;
    private final LongObjectHashMap<Setup> byId = new LongObjectHashMap<>();
    private final Deque<Ended> unused = new ArrayDeque<>();

    /** A connection with the keys of its two communication IDs. */
    private record Ended(Setup setup, long key, long otherKey) {}

    Handshakes(Hosts hosts, Registry registry, Tracking tracking) {
        this.hosts = hosts;
        this.registry = registry;
        this.tracking = tracking;
    }

    static long key(Host owner, long communicationId) {
        return ((long) owner.id() << Integer.SIZE) | communicationId;
    }

    /** The set-up of the latest connection to use a communication ID, unless it has been forgotten. */
    @Nullable
    Setup setupOf(long key) {
        return byId.get(key);
    }

    private static short read(Uint field, Layer layer) {
        return field.isPresent(layer) ? (short) field.get(layer) : Envelope.ABSENT;
    }

    /** The direction in which a CM message travels, or null if it is of no known connection. */
    @Nullable
    Direction accept(CmPacket cm) {
        int attribute = cm.attribute();
        Layer message = cm.bodyWithIds();
        if (message == null || attribute == Cm.SIDR_REQ || attribute == Cm.SIDR_REP) {
            return null;
        }
        Host from = cm.from();
        Host to = cm.to();
        long ownKey = key(from, Rep.LOCAL_ID.get(message));
        if (attribute == Cm.REQ) {
            return request(cm, message, ownKey);
        }
        long peerKey = key(to, Rep.REMOTE_ID.get(message));
        Setup setup = byId.get(peerKey);
        if (attribute == Cm.REP) {
            return reply(setup == null ? begin(to, from, peerKey) : setup, message, ownKey);
        }
        setup = setup == null ? byId.get(ownKey) : setup;
        Connection connection = setup == null ? null : setup.connection;
        if (connection == null && attribute == Cm.DREQ && Brief.DREQ_QPN.isPresent(message)) {
            Direction named = registry.table.find(cm.packet().envelope(), Brief.DREQ_QPN.get(message));
            connection = named == null ? null : named.connection;
        }
        if (connection == null) {
            return null;
        }
        advance(connection, attribute, message, from);
        if ((attribute == Cm.REJ || attribute == Cm.DREP) && setup != null && !connection.isUsed()) {
            expire(new Ended(setup, ownKey, peerKey));
        }
        return connection.forward().source() == from ? connection.forward() : connection.reverse();
    }

    private static void advance(Connection connection, int attribute, Layer message, Host from) {
        if (attribute == Cm.REJ) {
            String reason = Rej.REASON.isPresent(message) ? Rej.REASONS.name(Rej.REASON.get(message)) : "";
            connection.end(Connection.State.REJECTED, reason.intern());
        } else if (attribute == Cm.DREQ || attribute == Cm.DREP) {
            boolean byInitiator = (connection.forward().source() == from) == (attribute == Cm.DREQ);
            connection.end(Connection.State.CLOSED, byInitiator ? "DREQ from the initiator" : "DREQ from the target");
        } else if (attribute == Cm.RTU && connection.state == Connection.State.REQUESTED) {
            connection.state = Connection.State.OPEN;
        }
    }

    private void expire(Ended ended) {
        unused.add(ended);
        Ended oldest = unused.size() > UNUSED_REMEMBERED ? unused.remove() : null;
        if (oldest != null && !oldest.setup().connection.isUsed()) {
            registry.forget(oldest.setup().connection);
            forget(oldest.key(), oldest.setup());
            forget(oldest.otherKey(), oldest.setup());
        }
    }

    private void forget(long key, Setup setup) {
        if (byId.get(key) == setup) {
            byId.remove(key);
        }
    }

    private @Nullable Setup begin(Host active, Host passive, long activeKey) {
        Connection connection = registry.open(active, passive, Service.RC, tracking.segment);
        if (connection == null) {
            return null;
        }
        connection.state = Connection.State.REQUESTED;
        connection.setup = new Setup(connection);
        remember(activeKey, connection.setup);
        return connection.setup;
    }

    private void remember(long key, Setup setup) {
        // A connection has two IDs. Beyond that they are forgotten, all at once.
        if (byId.size() >= 2L * registry.limit) {
            byId.clear();
        }
        byId.put(key, setup);
    }

    private @Nullable Direction request(CmPacket cm, Layer req, long key) {
        Packet packet = cm.packet();
        long transaction = Mad.TRANSACTION_ID.get(requireNonNull(Mad.in(packet)));
        int qp = Req.QPN.isPresent(req) ? Req.QPN.getInt(req) : Envelope.ABSENT;
        Setup known = byId.get(key);
        if (known != null && repeats(known, transaction, qp)) {
            return known.connection.forward();
        }
        Layer path = Req.PRIMARY.in(req);
        Setup setup =
                begin(endOfPath(cm.from(), CmPath.LOCAL_LID, path), endOfPath(cm.to(), CmPath.REMOTE_LID, path), key);
        if (setup == null) {
            return null;
        }
        setup.transaction = transaction;
        setup.requestFrame = packet.number();
        describe(setup, req, path);
        if (qp != Envelope.ABSENT) {
            registry.name(setup.connection.reverse(), qp);
        }
        return setup.connection.forward();
    }

    private static boolean repeats(Setup known, long transaction, int qp) {
        int knownQp = known.connection.forward().from().qp();
        return (knownQp == qp || knownQp == Envelope.ABSENT || qp == Envelope.ABSENT)
                && (known.connection.isLive() || known.transaction == transaction);
    }

    /** A port can have several LIDs, and data uses those of the path, whichever the REQ itself used. */
    private Host endOfPath(Host ofMessage, Uint field, Layer path) {
        long lid = ofMessage.address().kind() == Address.Kind.LID && field.isPresent(path) ? field.get(path) : 0;
        return lid == 0 || lid >= FIRST_MULTICAST_LID ? ofMessage : hosts.of(Address.lid(lid));
    }

    private static void describe(Setup setup, Layer req, Layer path) {
        setup.hasServiceId = Req.SERVICE_ID.isPresent(req);
        setup.serviceId = setup.hasServiceId ? Req.SERVICE_ID.get(req) : 0;
        setup.sl = read(CmPath.SL, path);
        setup.trafficClass = read(CmPath.TCLASS, path);
        setup.ackTimeout = read(CmPath.ACK_TIMEOUT, path);
        setup.retryCount = read(Req.RETRY_COUNT, req);
        int mtu = Units.mtuBytes(read(Req.MTU, req));
        setup.mtu = (short) (mtu == 0 ? Envelope.ABSENT : mtu);
        setup.connection.service = switch (read(Req.TRANSPORT, req)) {
            case Req.TRANSPORT_UC -> Service.UC;
            case Req.TRANSPORT_EXTENDED -> Service.XRC;
            default -> Service.RC;
        };
    }

    private @Nullable Direction reply(@Nullable Setup setup, Layer rep, long key) {
        if (setup == null) {
            return null;
        }
        remember(key, setup);
        Connection connection = setup.connection;
        if (connection.state == Connection.State.REQUESTED) {
            connection.state = Connection.State.OPEN;
        }
        setup.activeDepth = read(Rep.RESPONDER_DEPTH, rep);
        setup.passiveDepth = read(Rep.INITIATOR_DEPTH, rep);
        Uint qp = connection.service == Service.XRC && Rep.EECN.isPresent(rep) && Rep.EECN.isSet(rep)
                ? Rep.EECN
                : Rep.QPN;
        Direction forward = connection.forward();
        if (!forward.isNamed() && qp.isPresent(rep)) {
            registry.name(forward, qp.get(rep));
            if (!forward.opposite.isNamed() && Rep.START_PSN.isPresent(rep)) {
                tracking.sequenceOf(forward, Rep.START_PSN.getInt(rep));
                registry.pairing.offer(forward, Rep.START_PSN.getInt(rep));
            }
        }
        return connection.reverse();
    }
}
