package org.ibscope.analysis.qos.traffic;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.ibscope.analysis.connection.CmPacket;
import org.ibscope.analysis.connection.Connections;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.mad.DirectedPath;
import org.ibscope.dissect.cm.AlternatePath;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.cm.CmPath;
import org.ibscope.dissect.cm.Req;
import org.ibscope.dissect.cm.ServiceId;
import org.ibscope.dissect.link.Vlan;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.ulp.rds.Rds;
import org.ibscope.dissect.ulp.rds.RdsConnect;

/** The distinct paths that CM requests ask for. */
public final class PathRequests {
    /** Further distinct paths are still judged at their frames, but not kept for the audit. */
    private static final int MAX_PATHS = 1 << 18;

    private final LongObjectHashMap<Seen> byDigest = new LongObjectHashMap<>();
    private final List<PathRequest> distinct = new ArrayList<>();
    private final List<BiConsumer<PathRequest, Packet>> listeners = new ArrayList<>();

    private final Connections connections;

    /** Where no verdict will be asked for, nothing is kept. */
    private final boolean keeps;

    /** The first of equal requests stands for them all, so that connections share it. */
    private record Seen(PathRequest first, Occurrences frames) {}

    private PathRequests(Analysis analysis) {
        keeps = analysis.concludes();
        connections = Connections.of(analysis);
        connections.onCm(this::accept);
    }

    public static PathRequests of(Analysis analysis) {
        return analysis.shared(PathRequests.class, PathRequests::new);
    }

    public void onRequest(BiConsumer<PathRequest, Packet> listener) {
        listeners.add(listener);
    }

    /** In order of appearance. */
    public List<PathRequest> all() {
        return Collections.unmodifiableList(distinct);
    }

    /** The frames in which these were asked for. */
    public Occurrences frames(Collection<PathRequest> requests) {
        Occurrences frames = new Occurrences();
        for (PathRequest request : requests) {
            frames.addAll(byDigest.get(request.digest()).frames());
        }
        return frames;
    }

    /** The requests that pass a test. */
    public List<PathRequest> where(Predicate<PathRequest> test) {
        List<PathRequest> passing = new ArrayList<>();
        for (PathRequest request : distinct) {
            if (test.test(request)) {
                passing.add(request);
            }
        }
        return passing;
    }

    private void accept(CmPacket cm) {
        Layer req = cm.attribute() == Cm.REQ ? cm.body() : null;
        Layer lap = cm.attribute() == Cm.LAP ? cm.body() : null;
        if (req != null && CmPath.SL.isPresent(Req.PRIMARY.in(req))) {
            addPrimary(cm, req);
            Layer alternate = Req.ALTERNATE.in(req);
            if (CmPath.SL.isPresent(alternate)
                    && (CmPath.LOCAL_LID.isSet(alternate) || CmPath.LOCAL_GID.low(alternate) != 0)) {
                addAlternate(cm, CmPath.TCLASS.getInt(alternate), CmPath.SL.getInt(alternate));
            }
        } else if (lap != null && AlternatePath.SL.isPresent(lap)) {
            addAlternate(cm, AlternatePath.TCLASS.getInt(lap), AlternatePath.SL.getInt(lap));
        }
    }

    private void addPrimary(CmPacket cm, Layer req) {
        Packet packet = cm.packet();
        Envelope envelope = packet.envelope();
        long service = Req.SERVICE_ID.get(req);
        Layer path = Req.PRIMARY.in(req);
        int rdsTos = RdsConnect.tosOf(packet);
        // Should the private data have been cut, the TOS is still known on RoCE, as the path's traffic class.
        boolean isRds = Rds.isService(service)
                && (rdsTos != Envelope.ABSENT || envelope.carrier != Envelope.Carrier.INFINIBAND);
        boolean isRouted =
                !CmPath.SUBNET_LOCAL.isSet(path) && CmPath.LOCAL_LID.get(path) == DirectedPath.PERMISSIVE_LID;
        add(
                packet,
                new PathRequest(
                        cm.from(),
                        cm.to(),
                        envelope.carrier,
                        ServiceId.isIpBased(service) ? ServiceId.port(service) : Envelope.ABSENT,
                        isRds,
                        rdsTos == Envelope.ABSENT ? CmPath.TCLASS.getInt(path) : rdsTos,
                        CmPath.TCLASS.getInt(path),
                        CmPath.SL.getInt(path),
                        envelope.carrier == Envelope.Carrier.ROCE_V2 ? envelope.wireTrafficClass() : Envelope.ABSENT,
                        vlan(packet),
                        isRouted ? PathRequest.Role.ROUTED : PathRequest.Role.PRIMARY));
    }

    private void addAlternate(CmPacket cm, int tos, int sl) {
        Packet packet = cm.packet();
        add(
                packet,
                new PathRequest(
                        cm.from(),
                        cm.to(),
                        packet.envelope().carrier,
                        Envelope.ABSENT,
                        false,
                        tos,
                        tos,
                        sl,
                        Envelope.ABSENT,
                        vlan(packet),
                        PathRequest.Role.ALTERNATE));
    }

    private static int vlan(Packet packet) {
        Envelope envelope = packet.envelope();
        boolean isTagSeen = envelope.pcp != Envelope.ABSENT && envelope.overlayTrafficClass == Envelope.ABSENT;
        Layer tag = isTagSeen ? packet.find(Vlan.LAYOUT) : null;
        return tag == null ? Envelope.ABSENT : Vlan.ID.getInt(tag);
    }

    private void add(Packet packet, PathRequest request) {
        long digest = request.digest();
        Seen known = byDigest.get(digest);
        if (keeps && known == null && distinct.size() < MAX_PATHS) {
            // Even a mirror's copy, which may have the tag that the original lacked.
            byDigest.put(digest, new Seen(request, new Occurrences().add(packet)));
            distinct.add(request);
        } else if (known != null && !connections.isDuplicate()) {
            known.frames().add(packet);
        }
        for (BiConsumer<PathRequest, Packet> listener : listeners) {
            listener.accept(known == null ? request : known.first(), packet);
        }
    }
}
