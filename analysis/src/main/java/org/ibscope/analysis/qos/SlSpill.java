package org.ibscope.analysis.qos;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Host;
import org.ibscope.analysis.core.Hosts;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Traffic;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.TosMap;
import org.ibscope.analysis.qos.traffic.PathRequests;
import org.ibscope.dissect.ib.Lrh;
import org.ibscope.dissect.model.Anomaly;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Severity;

final class SlSpill extends Rule {
    private static final String ID = "qos.sl-spill";
    private static final Anomaly SPILL = Anomaly.of(
            ID, Severity.ERROR, "LRH link version {0} is the high half of RDS TOS {1}, whose low half is the SL");

    /** Pairs of hosts and TOS values that are watched. */
    private static final int MAX_USES = 1 << 18;

    private final LongHashSet uses = new LongHashSet();
    private final Map<Integer, Spill> byTos = new TreeMap<>();

    private record Spill(Set<Host> senders, Occurrences frames) {}

    SlSpill() {
        super(ID, Severity.ERROR, Scope.FRAME, "An RDS TOS spilled from the SL into the link version", """
                A driver stored all 8 bits of the TOS as the SL, so the high four landed in the LRH's link version, \
                which must be 0. Ports drop such packets. This is reported only when the two halves together are \
                the TOS of an RDS connection between the same hosts.""");
    }

    /** The same for both directions. */
    private static long use(Envelope envelope, int tos) {
        return (Math.min(envelope.sourceLow, envelope.destinationLow) << 24)
                | (Math.max(envelope.sourceLow, envelope.destinationLow) << 8)
                | tos;
    }

    @Override
    public void watch(Analysis analysis) {
        PathRequests.of(analysis).onRequest((request, packet) -> {
            if (request.isRds() && request.isNative() && request.tos() >= TosMap.SL_COUNT && uses.size() < MAX_USES) {
                uses.add(use(packet.envelope(), request.tos()));
            }
        });
        analysis.listen(Traffic.INFINIBAND, packet -> check(analysis.hosts(), packet));
    }

    private void check(Hosts hosts, Packet packet) {
        Layer lrh = uses.isEmpty() ? null : packet.find(Lrh.LAYOUT);
        if (lrh == null || !Lrh.VERSION.isSet(lrh)) {
            return;
        }
        int tos = (Lrh.VERSION.getInt(lrh) << 4) | Lrh.SL.getInt(lrh);
        if (uses.contains(use(packet.envelope(), tos))) {
            Spill spill = byTos.computeIfAbsent(tos, _ -> new Spill(new TreeSet<>(), new Occurrences()));
            spill.senders().add(hosts.source(packet));
            spill.frames().add(packet);
            packet.withdraw(Lrh.BAD_VERSION);
            packet.flag(SPILL, Lrh.VERSION.get(lrh), tos);
        }
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        for (Map.Entry<Integer, Spill> entry : byTos.entrySet()) {
            int tos = entry.getKey();
            Spill spill = entry.getValue();
            report.accept(finding(
                            spill.frames(),
                            Words.count(spill.frames().count(), "packet") + " from " + Words.list(spill.senders())
                                    + " had link version " + (tos >> 4) + ": RDS TOS " + tos
                                    + " was stored as the SL without masking.")
                    .evidence("TOS " + Words.hex(tos) + " has the halves " + (tos >> 4) + " and " + (tos & 15)
                            + ", which are the packets' link version and SL.")
                    .fix(
                            "Use a TOS from 0 to 15, or a kernel whose RDS masks the TOS. Ports count these packets in PortRcvErrors.")
                    .build());
        }
    }
}
