package org.ibscope.dissect.cm;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.ibscope.dissect.ib.Bth;
import org.ibscope.dissect.ib.Opcode;
import org.ibscope.dissect.ib.Operation;
import org.ibscope.dissect.model.Conversation.Handshake;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Octets;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Protocols;
import org.ibscope.dissect.model.RouteKey;
import org.ibscope.dissect.model.Segment.Side;
import org.ibscope.dissect.model.Tracker;
import org.ibscope.dissect.model.UpperProtocol;
import org.jspecify.annotations.Nullable;

/**
 * Decodes what only a connection's request explains. A REP, a REJ and the data name no service, so they are read by
 * the protocol that claimed the REQ.
 */
final class Conversations implements Tracker {
    /** Requests that are remembered for the CM messages that refer to them; the oldest go first. */
    private static final int MAX_REQUESTS = 1 << 16;

    private final Protocols protocols;
    private final boolean hasForcedQps;
    private final SequencedMap<Long, Connection> requests = new LinkedHashMap<>();
    private final Bindings bindings = new Bindings();

    Conversations(Protocols protocols) {
        this.protocols = protocols;
        this.hasForcedQps = protocols.hasForcedQps();
    }

    @Override
    public void accept(Packet frame) {
        Envelope envelope = frame.envelope();
        if (envelope.management) {
            manage(frame);
        } else if ((hasForcedQps || !bindings.isEmpty())
                && envelope.payloadOffset != Envelope.ABSENT
                && !envelope.corrupt) {
            deliver(frame);
        }
        frame.forEachSample(this);
    }

    @Override
    public void preview(Packet[] frames, int from, int to) {
        bindings.preview(frames, from, to);
    }

    private void deliver(Packet packet) {
        Envelope envelope = packet.envelope();
        Opcode opcode = Opcode.of(Bth.OPCODE.get(packet.data(), envelope.bthOffset));
        if (opcode.operation() == Operation.ACKNOWLEDGE) {
            return;
        }
        int qp = (int) Bth.DEST_QP.get(packet.data(), envelope.bthOffset);
        long key = RouteKey.ofReceiver(envelope, qp);
        Direction direction = bindings.find(key);
        UpperProtocol forced = direction == null ? protocols.forcedOnQp(qp) : null;
        if (forced != null) {
            direction = bindings.bind(
                    key,
                    new Connection(forced, UpperProtocol.NO_SERVICE, Envelope.ABSENT, Envelope.ABSENT),
                    Side.UNKNOWN);
        }
        if (direction != null) {
            direction.accept(packet, opcode);
        }
    }

    private void manage(Packet packet) {
        int attribute = Cm.attributeOf(packet);
        if (attribute != Cm.REQ && isIdle()) {
            return;
        }
        switch (attribute) {
            case Cm.REQ -> request(packet);
            case Cm.REP -> reply(packet);
            case Cm.REJ -> reject(packet);
            case Cm.DREP -> end(packet, packet.findEvenIfCut(Brief.DREP));
            default -> {}
        }
    }

    /** Whether no connection has been claimed, so that there is nothing to look up or to end. */
    private boolean isIdle() {
        return requests.isEmpty() && bindings.isEmpty();
    }

    private void request(Packet packet) {
        Layer req = packet.findEvenIfCut(Req.LAYOUT);
        if (req == null || !Req.QPN.isPresent(req)) {
            return;
        }
        long serviceId = Req.SERVICE_ID.get(req);
        int at = req.offset()
                + Req.PRIVATE.offset()
                + (ServiceId.isIpBased(serviceId) ? AddressHeader.LAYOUT.size() : 0);
        int end = req.offset() + Req.LAYOUT.size();
        int qp = Req.QPN.getInt(req);
        int psn = Req.START_PSN.isPresent(req) ? Req.START_PSN.getInt(req) : Envelope.ABSENT;
        UpperProtocol protocol = choose(serviceId, qp, packet, at, end);
        if (protocol == null && isIdle()) {
            return;
        }
        long key = RouteKey.ofSender(packet.envelope(), Req.LOCAL_ID.get(req));
        Connection connection = requests.get(key);
        boolean repeated = connection != null && connection.clientQp == qp && connection.clientPsn == psn;
        if (!repeated) {
            connection = protocol == null ? null : new Connection(protocol, serviceId, qp, psn);
            if (!packet.envelope().corrupt) {
                bindings.release(RouteKey.ofSender(packet.envelope(), qp));
                remember(key, connection);
            }
        }
        if (connection != null) {
            connection.conversation.privateData(Handshake.REQUEST, packet, at, end);
        }
    }

    private @Nullable UpperProtocol choose(long serviceId, int qp, Packet request, int at, int end) {
        UpperProtocol forced = protocols.forcedOnQp(qp);
        if (forced == null && ServiceId.isIpBased(serviceId)) {
            forced = protocols.forcedOnPort(ServiceId.port(serviceId));
        }
        if (forced != null) {
            return forced;
        }
        for (UpperProtocol protocol : protocols.upperProtocols()) {
            if (protocol.claims(serviceId, request, at, end)) {
                return protocol;
            }
        }
        return null;
    }

    private void remember(long key, @Nullable Connection connection) {
        requests.remove(key);
        if (connection != null) {
            requests.put(key, connection);
        }
        if (requests.size() > MAX_REQUESTS) {
            requests.pollFirstEntry();
        }
    }

    private void reply(Packet packet) {
        Layer rep = packet.findEvenIfCut(Rep.LAYOUT);
        if (rep == null || !Rep.QPN.isPresent(rep)) {
            return;
        }
        Envelope envelope = packet.envelope();
        Connection connection = requests.get(RouteKey.ofReceiver(envelope, Rep.REMOTE_ID.get(rep)));
        if (connection != null) {
            privateData(connection, Handshake.REPLY, rep, Rep.PRIVATE);
        }
        if (envelope.corrupt) {
            return;
        }
        int serverQp = Rep.QPN.getInt(rep);
        UpperProtocol forced = protocols.forcedOnQp(serverQp);
        if (connection == null || (forced != null && !forced.equals(connection.protocol))) {
            bindings.release(RouteKey.ofSender(envelope, serverQp));
        } else if (connection.directions.isEmpty()) {
            bindings.bind(RouteKey.ofSender(envelope, serverQp), connection, Side.CLIENT);
            bindings.bind(RouteKey.ofReceiver(envelope, connection.clientQp), connection, Side.SERVER);
        }
    }

    private void reject(Packet packet) {
        Layer rej = packet.findEvenIfCut(Rej.LAYOUT);
        Connection connection = end(packet, rej);
        // Only an application's rejection has private data. The CM's own leave it zero.
        if (connection != null
                && rej != null
                && Rej.REASON.isPresent(rej)
                && Rej.REASON.get(rej) == Rej.CONSUMER_REJECT) {
            privateData(connection, Handshake.REJECT, rej, Rej.PRIVATE);
        }
    }

    /** Unbinds the connection that a REJ or DREP ends. Either side may send one, and both begin as a REP does. */
    private @Nullable Connection end(Packet packet, @Nullable Layer message) {
        if (message == null || !Rep.REMOTE_ID.isPresent(message)) {
            return null;
        }
        Envelope envelope = packet.envelope();
        Connection connection = requests.get(RouteKey.ofReceiver(envelope, Rep.REMOTE_ID.get(message)));
        if (connection == null) {
            connection = requests.get(RouteKey.ofSender(envelope, Rep.LOCAL_ID.get(message)));
        }
        if (connection != null && !envelope.corrupt) {
            bindings.close(connection);
        }
        return connection;
    }

    private static void privateData(Connection connection, Handshake step, Layer message, Octets field) {
        int at = message.offset() + field.offset();
        connection.conversation.privateData(step, message.packet(), at, at + field.size());
    }
}
