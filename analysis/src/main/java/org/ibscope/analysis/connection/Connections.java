package org.ibscope.analysis.connection;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Hosts;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Traffic;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.ib.Aeth;
import org.ibscope.dissect.ib.Operation;
import org.ibscope.dissect.ib.Service;
import org.ibscope.dissect.mad.Mad;
import org.ibscope.dissect.model.Address;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Tracker;
import org.jspecify.annotations.Nullable;

/**
 * Follows every connection of a capture. A listener that is added after {@link #of} was called may ask about the
 * packet that it is given: {@link #direction}, {@link #isDuplicate} and {@link #isResend} are field reads.
 */
public final class Connections {
    /** The shortest time between two CNPs for one flow, by adapters' defaults. */
    private static final long CNP_INTERVAL_NANOS = 4000;

    /** Where CM messages go. One that was cut before its DETH is seen as a plain datagram. */
    private static final int GENERAL_SERVICES_QP = 1;

    private final Hosts hosts;
    private final Tracking tracking;
    private final Segment segment;
    private final Registry registry;
    private final Handshakes handshakes;
    private final Prefetcher prefetcher;

    /** By host. A sender whose every ICRC is wrong is followed all the same, since the capture may be anonymised. */
    private final BitSet sentIntactPackets = new BitSet();

    private final CmPacket cm = new CmPacket();
    private final List<Consumer<CmPacket>> cmListeners = new ArrayList<>();
    private List<Direction> disturbed = List.of();

    private @Nullable Direction current;

    private Connections(Analysis analysis) {
        hosts = analysis.hosts();
        tracking = new Tracking(analysis);
        segment = tracking.segment;
        registry = new Registry(
                analysis.concludes(), analysis.shared(ConnectionLimit.class, _ -> ConnectionLimit.DEFAULT));
        handshakes = new Handshakes(hosts, registry, tracking);
        prefetcher = new Prefetcher(registry.table);
        analysis.listen(Traffic.RDMA, new Tracker() {
            @Override
            public void accept(Packet packet) {
                track(packet);
            }

            @Override
            public void preview(Packet[] frames, int from, int to) {
                prefetcher.preview(frames, from, to);
            }
        });
        analysis.listen(Traffic.OTHER, this::overhear);
        analysis.atEnd(this::finish);
    }

    public static Connections of(Analysis analysis) {
        return analysis.shared(Connections.class, Connections::new);
    }

    /**
     * Saves the time and memory of what no rule asks for: {@link Requests#ackLatency} and {@link Requests#readLatency}
     * stay empty, and {@link #all} may leave out connections that ended without data.
     */
    public void keepOnlyEvidence() {
        tracking.spareHistograms = 0;
        registry.listsUnused = false;
    }

    public void listen(ConnectionListener listener) {
        tracking.listeners.add(listener);
    }

    /** Hears of each CM message that is not damaged, once its connection is known. */
    public void onCm(Consumer<CmPacket> listener) {
        cmListeners.add(listener);
    }

    /** In order of appearance. The figures are complete once {@link Analysis#conclude} has begun. */
    public List<Connection> all() {
        return registry.all();
    }

    /**
     * The direction of the current packet, which for a CM message is that of its connection. Null for other management
     * datagrams, for what is not RDMA, and for a damaged packet.
     */
    public @Nullable Direction direction() {
        return current;
    }

    /** Whether the current packet is a copy that a mirror made, and should count nowhere. */
    public boolean isDuplicate() {
        return segment.role == Segment.Role.DUPLICATE;
    }

    /** Whether the current packet is a request, or a response with data, that was sent before. */
    public boolean isResend() {
        return segment.role == Segment.Role.RESEND;
    }

    /** Once the capture has ended, the directions whose requests or responses ever came out of order or drew a NAK. */
    public List<Direction> disturbed() {
        return disturbed;
    }

    /** The copies among all packets that were followed. */
    public Occurrences duplicates() {
        return tracking.duplicates;
    }

    /** Packets that were not followed because of the limit on connections. */
    public Occurrences untracked() {
        return registry.untracked();
    }

    /** Whether the capture holds any packet, RDMA or not, between a direction's hosts and going its way. */
    public boolean hears(Direction direction) {
        return tracking.hears(direction);
    }

    Handshakes handshakes() {
        return handshakes;
    }

    Tracking tracking() {
        return tracking;
    }

    private void overhear(Packet packet) {
        current = null;
        segment.role = Segment.Role.NEW;
        if (packet.envelope().addressKind == Address.Kind.IP) {
            tracking.hear(packet);
        }
    }

    private void track(Packet packet) {
        Envelope envelope = packet.envelope();
        if (envelope.management || envelope.corrupt) {
            trackUnusual(packet);
        } else {
            trackData(packet);
        }
    }

    private void trackUnusual(Packet packet) {
        current = null;
        segment.role = Segment.Role.NEW;
        Envelope envelope = packet.envelope();
        if (envelope.corrupt && sentIntactPackets.get(hosts.source(packet).id())) {
            return;
        }
        int attribute = Cm.attributeOf(packet);
        if (!envelope.management) {
            trackData(packet);
        } else if (attribute != 0) {
            cm.read(packet, attribute, hosts);
            trackCm(packet);
            for (int i = 0; i < cmListeners.size() && !envelope.corrupt; i++) {
                cmListeners.get(i).accept(cm);
            }
        } else if (Mad.in(packet) == null || !Mad.ATTRIBUTE.isPresent(requireNonNull(Mad.in(packet)))) {
            tracking.noteUnreadCm(packet);
        }
    }

    private void trackCm(Packet packet) {
        segment.read(packet);
        segment.identifyCm(packet);
        if (packet.envelope().samplingRate == 0 && segment.copies(tracking.recent.addCm(segment))) {
            tracking.duplicates.add(packet);
        }
        meet(packet, cm.from());
        current = handshakes.accept(cm);
        if (current == null || !(current.isNamed() || current.opposite.isNamed())) {
            tracking.noteUnreadCm(packet);
        }
        if (current != null) {
            current.connection.managed(segment.frame, segment.time);
            if (current.connection.id == 0) {
                registry.number(current.connection);
            }
        }
    }

    private void meet(Packet packet, Host sender) {
        tracking.hear(packet);
        if (!packet.envelope().corrupt) {
            sentIntactPackets.set(sender.id());
        }
    }

    private void trackData(Packet packet) {
        segment.read(packet);
        Direction direction = prefetcher.find(packet, segment.key);
        if (direction == null || !followInOrder(direction, packet)) {
            direction = followAny(direction, packet);
        }
        current = direction;
        if (direction != null && segment.role != Segment.Role.DUPLICATE) {
            tracking.recent.add(segment, direction);
            direction.count(packet, segment);
        }
    }

    /** The common case: the next packet of a paired connection. */
    private boolean followInOrder(Direction direction, Packet packet) {
        Operation operation = segment.opcode.operation();
        if (operation.isResponse()) {
            Sequence sequence = direction.opposite.sequence;
            if (sequence == null || direction.candidate != null || !segment.isWhole || !sequence.awaits(segment.psn)) {
                return false;
            }
            sequence.response(packet, segment);
            if (segment.role == Segment.Role.DUPLICATE) {
                countCopy(direction, packet);
            }
            return true;
        }
        Sequence sequence = direction.sequence;
        if (sequence == null || !sequence.expects(segment.psn) || !operation.isRequest()) {
            return false;
        }
        sequence.advance(packet, segment);
        if (direction.candidate != null) {
            registry.pairing.offer(direction, segment.psn);
        }
        return true;
    }

    private void countCopy(Direction direction, Packet packet) {
        direction.duplicates++;
        tracking.duplicates.add(packet);
    }

    private @Nullable Direction followAny(@Nullable Direction known, Packet packet) {
        Operation operation = segment.opcode.operation();
        if (operation == Operation.UNKNOWN) {
            return null;
        }
        Service service = segment.opcode.service();
        boolean isSequenced = service.isReliableConnection() || service == Service.UC;
        Direction direction = known == null || (isSequenced && isReused(known)) ? open(packet) : known;
        if (direction == null) {
            return null;
        }
        direction.isSampled |= packet.envelope().samplingRate > 0;
        if (!isSequenced) {
            datagram(direction, packet);
        } else if (operation.isResponse()) {
            response(direction, packet);
        } else {
            request(direction, packet);
        }
        if (segment.role == Segment.Role.DUPLICATE) {
            countCopy(direction, packet);
        }
        if (!direction.isSeen() && direction.connection.id == 0) {
            registry.number(direction.connection);
        }
        return direction;
    }

    private boolean isReused(Direction direction) {
        boolean isResponse = segment.opcode.operation().isResponse();
        Sequence sequence = isResponse ? direction.opposite.sequence : direction.sequence;
        if (sequence == null || direction.isSampled) {
            return false;
        }
        boolean isReused = isResponse ? Reuse.byResponse(sequence, segment) : Reuse.byRequest(sequence, segment);
        if (isReused) {
            for (Direction each : direction.connection.directions()) {
                if (each.sequence != null && each.sequence.recovery != null) {
                    each.sequence.recovery.retract();
                }
            }
        }
        return isReused;
    }

    private @Nullable Direction open(Packet packet) {
        Host from = hosts.source(packet);
        meet(packet, from);
        Host to = hosts.destination(packet);
        boolean answers = !segment.opcode.operation().isRequest();
        Connection connection =
                registry.open(answers ? to : from, answers ? from : to, segment.opcode.service(), segment);
        if (connection == null) {
            return null;
        }
        Direction direction = answers ? connection.reverse() : connection.forward();
        registry.name(direction, segment.key);
        if (segment.oppositeKey() != Direction.UNNAMED && (from != to || segment.oppositeKey() != segment.key)) {
            registry.name(direction.opposite, segment.oppositeKey());
        }
        // The port is a hint for pairing, which comes before the packet is counted.
        direction.usePort(packet.envelope().sourcePort, segment);
        return direction;
    }

    /** UD, RD and CNPs have no sequence to follow. CNPs are all alike, so only known mirroring makes one a copy. */
    private void datagram(Direction direction, Packet packet) {
        if (segment.key == GENERAL_SERVICES_QP) {
            tracking.noteUnreadCm(packet);
        }
        boolean isCnp = segment.opcode.operation() == Operation.CNP;
        boolean mayBeCopy = isCnp
                ? direction.isNumbered || direction.duplicates + direction.opposite.duplicates > 0
                : Psn.distance(segment.psn, direction.lastPsn) <= 0;
        long original = mayBeCopy ? tracking.recent.original(segment, direction) : 0;
        if (isCnp && !direction.isNumbered && segment.time - tracking.recent.time(original) >= CNP_INTERVAL_NANOS) {
            original = 0;
        }
        if (segment.copies(original)) {
            return;
        }
        direction.payloadBytes += segment.payload;
        direction.lastPsn = segment.psn;
    }

    private void request(Direction direction, Packet packet) {
        Sequence sequence = tracking.sequenceOf(direction, segment.psn);
        if (!direction.opposite.isNamed() && sequence.goesBackTo(segment.psn)) {
            segment.mayBeAsked = registry.pairing.goBack(direction, segment.psn);
        }
        if (direction.isSampled) {
            sequence.sample(segment);
        } else {
            sequence.request(packet, segment);
        }
        if (!direction.opposite.isNamed() && segment.opcode.service() != Service.UC) {
            registry.pairing.offer(direction, segment.psn);
        }
    }

    private void response(Direction direction, Packet packet) {
        boolean isNak = segment.isWhole && segment.answer() != Aeth.ACK;
        if (!direction.opposite.isNamed()) {
            registry.pairing.answer(direction, segment.psn, isNak);
        }
        if (isNak || (segment.isWhole && !direction.isSampled)) {
            tracking.sequenceOf(direction.opposite, segment.psn).response(packet, segment);
        }
    }

    private void finish() {
        disturbed = Settlement.settle(registry, tracking.listeners);
    }
}
