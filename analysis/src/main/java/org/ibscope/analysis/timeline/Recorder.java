package org.ibscope.analysis.timeline;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibscope.analysis.connection.ConnectionListener;
import org.ibscope.analysis.connection.Connections;
import org.ibscope.analysis.connection.Direction;
import org.ibscope.analysis.connection.Incident;
import org.ibscope.analysis.connection.Marking;
import org.ibscope.analysis.connection.Nak;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Traffic;
import org.ibscope.analysis.qos.link.PauseTimer;
import org.ibscope.analysis.qos.link.Pauses;
import org.ibscope.dissect.ib.Bth;
import org.ibscope.dissect.ib.Opcode;
import org.ibscope.dissect.ib.Operation;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Packet;
import org.jspecify.annotations.Nullable;

/** Counts each packet into its interval. */
final class Recorder implements ConnectionListener {
    /** Packets with yet other markings are counted together. */
    private static final int MAX_CLASSES = 64;

    private final Connections connections;
    private final Intervals intervals = new Intervals();
    private final Episodes episodes = new Episodes();
    private final IntObjectHashMap<long[]> bytesByMarking = new IntObjectHashMap<>();
    private final Map<String, long[]> bytesByName = new TreeMap<>();
    private final long[] management = intervals.newRow();
    private final long[] otherClasses = intervals.newRow();
    private final long[] marks = intervals.newRow();
    private final long[] cnps = intervals.newRow();
    private final long[] naks = intervals.newRow();
    private final long[] rnrNaks = intervals.newRow();
    private final long[] resends = intervals.newRow();
    private final long[][] pauses = new long[PauseTimer.WHOLE_LINK + 1][];
    private boolean isSampled;

    /** The current packet, if it is a NAK. */
    private Episode.@Nullable Kind refusal;

    Recorder(Analysis analysis) {
        Arrays.setAll(pauses, priority -> intervals.newRow());
        connections = Connections.of(analysis);
        connections.listen(this);
        Pauses.of(analysis).onPause((frame, priority) -> pauses[priority][intervals.indexOf(frame.relativeTime())]++);
        analysis.listen(Traffic.RDMA, this::accept);
    }

    @Override
    public void nak(Nak nak, Packet packet) {
        refusal = nak.cause() == Nak.Cause.NOT_READY ? Episode.Kind.RNR_NAK : Episode.Kind.NAK;
    }

    @Override
    public void incident(Incident incident) {
        episodes.consider(incident.requester());
    }

    private void accept(Packet packet) {
        if (!connections.isDuplicate()) {
            count(packet, intervals.indexOf(packet.relativeTime()));
        }
        refusal = null;
    }

    private void count(Packet packet, int now) {
        Envelope envelope = packet.envelope();
        Operation operation =
                Opcode.of(Bth.OPCODE.get(packet.data(), envelope.bthOffset)).operation();
        if (operation == Operation.CNP) {
            cnps[now]++;
            return;
        }
        isSampled |= envelope.samplingRate > 0;
        (envelope.management ? management : bytesOfClass(envelope))[now] +=
                (long) packet.wireLength() * Math.max(1, envelope.samplingRate);
        if (envelope.management) {
            return;
        }
        if (envelope.carrier == Envelope.Carrier.ROCE_V2 && (envelope.wireTrafficClass() & Marking.CE) == Marking.CE) {
            marks[now]++;
        }
        Direction direction = connections.direction();
        if (direction != null) {
            follow(operation.isResponse() ? direction.opposite() : direction, packet, operation, now);
        }
    }

    private void follow(Direction requester, Packet packet, Operation operation, int now) {
        Episode.Kind kind = operation.isResponse() ? Episode.Kind.ANSWER : Episode.Kind.REQUEST;
        if (refusal != null) {
            kind = refusal;
            (kind == Episode.Kind.NAK ? naks : rnrNaks)[now]++;
        } else if (connections.isResend()) {
            kind = Episode.Kind.RESEND;
            resends[now] += operation.isRequest() ? 1 : 0;
        }
        episodes.add(requester, packet, (int) Bth.PSN.get(packet.data(), packet.envelope().bthOffset), kind);
    }

    private long[] bytesOfClass(Envelope envelope) {
        int dscp = envelope.carrier == Envelope.Carrier.ROCE_V2 ? envelope.wireTrafficClass() >> 2 : Envelope.ABSENT;
        int pcp = envelope.wirePcp();
        int key = ((dscp + 1) << 16) | ((pcp + 1) << 8) | (envelope.sl + 1);
        long[] row = bytesByMarking.get(key);
        if (row == null) {
            row = bytesByName.size() < MAX_CLASSES
                    ? bytesByName.computeIfAbsent(name(dscp, pcp, envelope.sl), _ -> intervals.newRow())
                    : otherClasses;
            bytesByMarking.put(key, row);
        }
        return row;
    }

    private static String name(int dscp, int pcp, int sl) {
        if (sl != Envelope.ABSENT) {
            return "SL " + sl;
        }
        return (dscp == Envelope.ABSENT ? "RoCE v1" : "DSCP " + dscp)
                + (pcp == Envelope.ABSENT ? ", untagged" : ", PCP " + pcp);
    }

    Timeline result() {
        List<Series> classes = new ArrayList<>(
                List.of(intervals.series("Management", management), intervals.series("Further classes", otherClasses)));
        bytesByName.forEach((name, row) -> classes.add(intervals.series(name, row)));
        classes.sort(Comparator.comparingLong(Series::total).reversed());
        return new Timeline(
                intervals.nanos(),
                intervals.used(),
                isSampled,
                used(classes.stream()),
                used(Stream.of(intervals.series(Timeline.CE_MARKS, marks), intervals.series(Timeline.CNPS, cnps))),
                used(IntStream.range(0, pauses.length)
                        .mapToObj(priority -> intervals.series(
                                priority == PauseTimer.WHOLE_LINK ? "Whole link" : "Priority " + priority,
                                pauses[priority]))),
                used(Stream.of(intervals.series(Timeline.NAKS, naks), intervals.series(Timeline.RNR_NAKS, rnrNaks))),
                used(Stream.of(intervals.series(Timeline.RESENDS, resends))),
                episodes.worst());
    }

    private static List<Series> used(Stream<Series> all) {
        return all.filter(series -> series.total() != 0).toList();
    }
}
