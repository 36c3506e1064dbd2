package org.ibscope.analysis.capture;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Hosts;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Traffic;
import org.ibscope.capture.FrameBatch;
import org.ibscope.dissect.model.Address;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Packet;
import org.jspecify.annotations.Nullable;

/** Counts what a capture holds, and how much of it was cut. */
public final class Census {
    /** A mirror's cut may or may not include a VLAN tag or two. */
    private static final int TAG_TOLERANCE = 8;

    private static final int RECENT_SENDERS = 1024;

    private final Map<String, long[]> otherProtocols = new TreeMap<>();
    private final Occurrences cut = new Occurrences();
    private final Occurrences cutWithoutCause = new Occurrences();
    private final Occurrences sampled = new Occurrences();
    private final Hosts hosts;
    private final BitSet intactSenders = new BitSet();

    /** Senders that were just noted, so that most packets need no search for their host. */
    private final @Nullable Address[] recentSenders = new Address[RECENT_SENDERS];

    private int samplingRate;
    private long rdmaPackets;
    private long bytes;
    private long infiniband;
    private long roceV1;
    private long checked;
    private long firstTime = FrameBatch.NO_TIME;
    private long duration;
    private int longestCut;
    private int longestCutWithoutCause;
    private int longestWhole;

    private Census(Analysis analysis) {
        hosts = analysis.hosts();
        analysis.listen(Traffic.ALL, this::count);
    }

    public static Census of(Analysis analysis) {
        return analysis.shared(Census.class, Census::new);
    }

    private void count(Packet packet) {
        Envelope envelope = packet.envelope();
        firstTime = firstTime == FrameBatch.NO_TIME ? packet.time() : firstTime;
        duration = Math.max(duration, packet.relativeTime());
        if (packet.cut() == Packet.Cut.NONE && !envelope.mirrored) {
            longestWhole = Math.max(longestWhole, packet.wireLength());
        }
        if (envelope.carrier == Envelope.Carrier.NONE) {
            otherProtocols.computeIfAbsent(packet.protocol(), _ -> new long[1])[0]++;
            return;
        }
        rdmaPackets++;
        if (envelope.samplingRate > 0) {
            sampled.add(packet);
            samplingRate = Math.max(samplingRate, envelope.samplingRate);
        }
        bytes += packet.wireLength();
        infiniband += envelope.carrier == Envelope.Carrier.INFINIBAND ? 1 : 0;
        roceV1 += envelope.carrier == Envelope.Carrier.ROCE_V1 ? 1 : 0;
        if (envelope.checked) {
            checked++;
            if (!envelope.corrupt) {
                noteIntact(packet);
            }
        }
        if (packet.cut() == Packet.Cut.UNEXPLAINED) {
            cutWithoutCause.add(packet);
            longestCutWithoutCause = Math.max(longestCutWithoutCause, packet.wireLength());
        } else if (packet.cut() != Packet.Cut.NONE && !envelope.checked) {
            cut.add(packet);
            longestCut = Math.max(longestCut, packet.capturedLength());
        }
    }

    private void noteIntact(Packet packet) {
        Envelope envelope = packet.envelope();
        int slot = (int) envelope.sourceLow & (RECENT_SENDERS - 1);
        Address recent = recentSenders[slot];
        if (recent == null
                || recent.low() != envelope.sourceLow
                || recent.high() != envelope.sourceHigh
                || recent.kind() != envelope.addressKind) {
            Host sender = hosts.source(packet);
            recentSenders[slot] = sender.address();
            intactSenders.set(sender.id());
        }
    }

    public long rdmaPackets() {
        return rdmaPackets;
    }

    public long rdmaBytes() {
        return bytes;
    }

    /** RDMA packets whose ICRC could be checked. */
    public long checkedPackets() {
        return checked;
    }

    /** Whether any packet of a host has a good ICRC. */
    public boolean sentIntactPackets(Host host) {
        return intactSenders.get(host.id());
    }

    /** The time of the first frame, or {@link FrameBatch#NO_TIME}. */
    public long firstTime() {
        return firstTime;
    }

    public long durationNanos() {
        return duration;
    }

    /** RDMA packets by how they travel, without the ways that none does. */
    public Map<String, Long> carriers() {
        Map<String, Long> carriers = new LinkedHashMap<>();
        carriers.put("RoCE v2", rdmaPackets - infiniband - roceV1);
        carriers.put("RoCE v1", roceV1);
        carriers.put("InfiniBand", infiniband);
        carriers.values().removeIf(count -> count == 0);
        return carriers;
    }

    public boolean hasRoceV1() {
        return roceV1 > 0;
    }

    /** The other frames, by protocol; those of an unknown link type are under the empty name. */
    public Map<String, Long> otherProtocols() {
        Map<String, Long> counts = new TreeMap<>();
        otherProtocols.forEach((name, count) -> counts.put(name, count[0]));
        return counts;
    }

    /** RDMA packets that were cut, by the snap length or a mirror. */
    public Occurrences truncated() {
        Occurrences all = new Occurrences().addAll(cut);
        return isMirrorCut() ? all.addAll(cutWithoutCause) : all;
    }

    /** RDMA packets that a sampler took. */
    public Occurrences sampled() {
        return sampled;
    }

    /** One in so many packets was taken by the sparsest sampler. */
    public int samplingRate() {
        return samplingRate;
    }

    public int longestTruncated() {
        return Math.max(longestCut, isMirrorCut() ? longestCutWithoutCause : 0);
    }

    /** RDMA frames that are shorter than their length field says, in a capture that holds longer ones whole. */
    public Occurrences shortOnTheWire() {
        return isMirrorCut() ? new Occurrences() : cutWithoutCause;
    }

    private boolean isMirrorCut() {
        return longestWhole <= longestCutWithoutCause + TAG_TOLERANCE;
    }
}
