package org.ibscope.analysis.fabric.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.fabric.Port;
import org.ibscope.analysis.fabric.SlUse;
import org.ibscope.dissect.model.Severity;

final class SlToVlMismatch extends LaneRule {
    SlToVlMismatch() {
        super("qos.sl2vl-mismatch", Severity.WARNING, "Ports map an SL in use to different VLs", """
                The traffic changes lanes on its way, and with them its share of each link. A port that only folds \
                the others' table to fit its fewer VLs agrees with them. It is a note when several switches choose \
                the VL by input port, as routing engines such as torus-2QoS have them do.""");
    }

    @Override
    void judgeLanes(List<Mapping> mappings, SlUse use, Consumer<Finding> report) {
        List<Mapping> deviant = new ArrayList<>();
        List<String> evidence = new ArrayList<>();
        grouped(mappings.stream().filter(Mapping::isOperational), Mapping::sl).forEach((sl, ofSl) -> {
            int usual = usualVl(ofSl);
            List<Mapping> others =
                    ofSl.stream().filter(mapping -> !agrees(mapping, usual)).toList();
            deviant.addAll(others);
            if (!others.isEmpty()) {
                grouped(ofSl.stream(), Mapping::vl)
                        .forEach((vl, alike) ->
                                evidence.add("SL " + sl + " goes to VL " + vl + " on " + kinds(ports(alike)) + "."));
            }
        });
        if (deviant.isEmpty()) {
            return;
        }
        Finding.Builder finding = about(
                        deviant,
                        use,
                        subject(deviant) + " mapped differently on "
                                + Words.count(ports(deviant).size(), "port")
                                + " than on the rest, so the traffic changes lanes, and with them priority, on its way.")
                .evidence(evidence);
        long choosingByInput = ports(mappings).stream()
                .filter(port -> port.slMaps().size() > 1)
                .map(Port::node)
                .distinct()
                .count();
        if (choosingByInput > 1) {
            finding.severity(Severity.NOTE)
                    .evidence("Several switches choose the VL by input port, which a routing engine does on purpose.");
        } else {
            finding.fix(
                    "Make qos_sl2vl, qos_ca_sl2vl and qos_swe_sl2vl agree in opensm.conf, and send OpenSM a SIGHUP.");
        }
        report.accept(finding.command(query("sl2vl", deviant)).build());
    }

    /** The commonest VL among the ports that run the most VLs, whose tables nothing has folded. */
    private static int usualVl(List<Mapping> ofSl) {
        SortedMap<Integer, List<Mapping>> byWidth =
                grouped(ofSl.stream(), mapping -> mapping.port().status().operationalVls());
        List<Mapping> widest = requireNonNull(byWidth.get(byWidth.lastKey()));
        return Collections.max(grouped(widest.stream(), Mapping::vl).values(), Comparator.comparingInt(List::size))
                .getFirst()
                .vl();
    }

    private static boolean agrees(Mapping mapping, int usual) {
        int vls = mapping.port().status().operationalVls();
        return mapping.vl() == usual || (vls > 0 && mapping.vl() == usual % vls);
    }

    private static String kinds(List<Port> ports) {
        long onSwitches = ports.stream().filter(port -> port.node().isSwitch()).count();
        long onHosts =
                ports.stream().filter(port -> port.node().addressesEachPort()).count();
        return Words.count(
                ports.size(),
                onSwitches == ports.size() ? "switch port" : onHosts == ports.size() ? "host port" : "port");
    }
}
