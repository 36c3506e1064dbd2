package org.ibscope.analysis.fabric.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.fabric.Arbitration;
import org.ibscope.analysis.fabric.Port;
import org.ibscope.analysis.fabric.SlUse;
import org.ibscope.dissect.model.Severity;

final class VlStarved extends LaneRule {
    private static final int SUGGESTED_WEIGHT = 64;

    VlStarved() {
        super("qos.vl-starved", Severity.ERROR, "An SL in use is mapped to a VL that never gets a turn", """
                The VL has no weight in either arbitration table, all of whose blocks were seen. Weight 0 in one \
                table is normal, and a port with one VL needs none. It is a note when VLHighLimit is 255 and VLs in \
                use stand in both tables: the low table then waits for as long as the high one has traffic.""");
    }

    @Override
    void judgeLanes(List<Mapping> mappings, SlUse use, Consumer<Finding> report) {
        Map<Port, Arbitration> tables = new HashMap<>();
        for (Port port : ports(mappings)) {
            Arbitration arbitration = port.arbitration();
            if (arbitration != null && arbitration.isComplete() && port.status().operationalVls() > 1) {
                tables.put(port, arbitration);
            }
        }
        List<Mapping> unserved = new ArrayList<>();
        List<Mapping> lowOnly = new ArrayList<>();
        Set<Port> unlimited = new HashSet<>();
        for (Mapping mapping : mappings) {
            Arbitration arbitration = tables.get(mapping.port());
            if (arbitration == null || !mapping.isOperational()) {
                continue;
            }
            if (!arbitration.servesHigh(mapping.vl())) {
                (arbitration.servesLow(mapping.vl()) ? lowOnly : unserved).add(mapping);
            } else if (arbitration.highLimit() == Arbitration.NO_LIMIT) {
                unlimited.add(mapping.port());
            }
        }
        grouped(unserved.stream(), Mapping::vl).forEach((vl, starved) -> report.accept(starved(vl, starved, use)));
        lowOnly.removeIf(mapping -> !unlimited.contains(mapping.port()));
        if (!lowOnly.isEmpty()) {
            report.accept(about(
                            lowOnly,
                            use,
                            subject(lowOnly) + " served only while the high-priority VLs are idle on "
                                    + Words.count(ports(lowOnly).size(), "port") + ", because VLHighLimit is 255.")
                    .severity(Severity.NOTE)
                    .fix("Unless strict priority is meant, limit the high table in opensm.conf." + APPLY)
                    .command("qos_high_limit 4")
                    .build());
        }
    }

    private Finding starved(int vl, List<Mapping> starved, SlUse use) {
        Port first = starved.getFirst().port();
        Arbitration tables = requireNonNull(first.arbitration());
        List<Arbitration.Entry> low = new ArrayList<>(tables.low());
        low.add(new Arbitration.Entry(vl, SUGGESTED_WEIGHT));
        low.sort(Comparator.comparingInt(Arbitration.Entry::vl));
        return about(
                        starved,
                        use,
                        subject(starved) + " in use and mapped to VL " + vl
                                + ", which has no weight in either arbitration table of "
                                + Words.count(ports(starved).size(), "port")
                                + ". Its packets wait until they time out.")
                .evidence("In frame " + first.arbitrationFrame() + ", " + first + " has high ["
                        + Arbitration.format(tables.high()) + "] and low [" + Arbitration.format(tables.low())
                        + "], as VL:weight.")
                .fix("Give the VL a weight in opensm.conf." + APPLY)
                .command("qos_vlarb_low " + Arbitration.format(low))
                .command(query("vlarb", starved))
                .build();
    }
}
