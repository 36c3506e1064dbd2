package org.ibscope.analysis.qos.link;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Traffic;
import org.ibscope.dissect.dcb.Lldp;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Packet;
import org.jspecify.annotations.Nullable;

/** The ports that speak DCBX, by the capture interface on which they were heard. */
public final class DcbxLinks {
    /** LLDP goes no further than one link, so a capture has a few ports. Further ones are not followed. */
    private static final int MAX_PORTS = 4096;

    private final Map<Integer, Map<Long, DcbxPort>> byInterface = new TreeMap<>();
    private int ports;
    private @Nullable Outcome outcome;

    /** What the deciding ports say between them. Rules ask for it once for each flow. */
    private record Outcome(
            List<DcbxPort> deciding,
            @Nullable Set<Integer> lossless,
            Map<Integer, Integer> priorityOfDscp,
            Set<Integer> rocePriorities) {}

    private DcbxLinks(Analysis analysis) {
        analysis.listen(Traffic.OTHER, packet -> {
            if (packet.protocol().equals(Lldp.PROTOCOL)) {
                read(packet);
            }
        });
    }

    public static DcbxLinks of(Analysis analysis) {
        return analysis.shared(DcbxLinks.class, DcbxLinks::new);
    }

    private void read(Packet packet) {
        outcome = null;
        Map<Long, DcbxPort> heard = byInterface.computeIfAbsent(packet.interfaceId(), _ -> new LinkedHashMap<>());
        if (ports < MAX_PORTS && !heard.containsKey(packet.envelope().sourceLow)) {
            heard.put(
                    packet.envelope().sourceLow, new DcbxPort(packet.envelope().source()));
            ports++;
        }
        DcbxPort port = heard.get(packet.envelope().sourceLow);
        Layer lldp = packet.find(Lldp.LAYOUT);
        for (Packet tlv = lldp == null ? null : lldp.firstElement();
                tlv != null && port != null;
                tlv = tlv.nextElement()) {
            if (tlv.cut() == Packet.Cut.NONE && Lldp.valueOf(tlv).isWhole()) {
                port.read(Lldp.valueOf(tlv));
            }
        }
    }

    /** The ports on each interface. Two are a link's ends; more come from a mirror, and cannot be paired. */
    public List<List<DcbxPort>> links() {
        List<List<DcbxPort>> links = new ArrayList<>();
        for (Map<Long, DcbxPort> heard : byInterface.values()) {
            links.add(heard.values().stream().filter(DcbxPort::speaksDcbx).toList());
        }
        return links;
    }

    private Outcome outcome() {
        outcome = outcome == null ? settle() : outcome;
        return outcome;
    }

    private Outcome settle() {
        List<DcbxPort> deciding = deciding(
                DcbxPort::isWilling,
                port -> port.pfc() == null ? null : port.pfc().lossless());
        Set<Integer> lossless = null;
        Map<Integer, Integer> priorityOfDscp = new TreeMap<>();
        Set<Integer> rocePriorities = new TreeSet<>();
        for (DcbxPort port : deciding) {
            DcbxPort.Pfc pfc = port.pfc();
            if (pfc != null) {
                lossless = lossless == null ? new TreeSet<>(pfc.lossless()) : lossless;
                lossless.retainAll(pfc.lossless());
            }
            port.priorityOfDscp().forEach(priorityOfDscp::putIfAbsent);
            rocePriorities.addAll(port.rocePriorities());
        }
        return new Outcome(deciding, lossless, priorityOfDscp, rocePriorities);
    }

    /** The unwilling ports of each link. If all are willing and they differ, they have yet to settle, and none counts. */
    private List<DcbxPort> deciding(Predicate<DcbxPort> isWilling, Function<DcbxPort, @Nullable Object> setting) {
        List<DcbxPort> deciding = new ArrayList<>();
        for (List<DcbxPort> link : links()) {
            boolean haveAgreed = link.stream().allMatch(isWilling)
                    && link.stream().map(setting).distinct().count() == 1;
            link.stream().filter(port -> haveAgreed || !isWilling.test(port)).forEach(deciding::add);
        }
        return deciding;
    }

    /** The ports whose PFC and application settings hold: all but those that will take a peer's. */
    public List<DcbxPort> deciding() {
        return outcome().deciding();
    }

    /** The same for ETS, which has a willing bit of its own. */
    public List<DcbxPort> decidingEts() {
        return deciding(
                port -> port.ets() == null || port.ets().isWilling(),
                port -> port.ets() == null ? null : port.ets().shares());
    }

    /** The priorities that every deciding port protects, or null if none advertises PFC. */
    public @Nullable Set<Integer> lossless() {
        return outcome().lossless();
    }

    /** The DSCP entries of the deciding ports. Where they disagree, the first that was heard counts. */
    public Map<Integer, Integer> priorityOfDscp() {
        return outcome().priorityOfDscp();
    }

    /** The priorities that the deciding ports give RoCE's EtherType or UDP port. */
    public Set<Integer> rocePriorities() {
        return outcome().rocePriorities();
    }
}
