package org.ibscope.analysis.fabric.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.fabric.Fabric;
import org.ibscope.analysis.fabric.Port;
import org.ibscope.analysis.fabric.SlMap;
import org.ibscope.analysis.fabric.SlUse;
import org.ibscope.dissect.model.Severity;

/** A rule about where the ports' last SL-to-VL tables put the SLs that are in use. */
abstract class LaneRule extends FabricRule {
    static final String APPLY =
            " Then send OpenSM a SIGHUP. A qos_ca_ or qos_swe_ option overrides the plain one for hosts or switches.";

    /** One port's table sends an SL in use to a VL. */
    record Mapping(Port port, SlMap table, int sl) {
        int vl() {
            return table.vl(sl);
        }

        /** Whether the VL exists at that port, as far as is known. */
        boolean isOperational() {
            int vls = port.status().operationalVls();
            return vl() != SlMap.DISCARD && (vls == 0 || vl() < vls);
        }
    }

    LaneRule(String id, Severity severity, String title, String explanation) {
        super(id, severity, title, explanation);
    }

    abstract void judgeLanes(List<Mapping> mappings, SlUse use, Consumer<Finding> report);

    @Override
    public void watch(Analysis analysis) {
        super.watch(analysis);
        SlUse.of(analysis);
    }

    @Override
    final void judge(Fabric fabric, Analysis analysis, Consumer<Finding> report) {
        SlUse use = SlUse.of(analysis);
        Set<Integer> sls = use.sls();
        List<Mapping> mappings = new ArrayList<>();
        for (Port port : sls.isEmpty() ? List.<Port>of() : fabric.dataPorts()) {
            for (SlMap table : port.slMaps()) {
                sls.forEach(sl -> mappings.add(new Mapping(port, table, sl)));
            }
        }
        judgeLanes(mappings, use, report);
    }

    static <K extends Comparable<K>> SortedMap<K, List<Mapping>> grouped(
            Stream<Mapping> mappings, Function<Mapping, K> key) {
        return mappings.collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
    }

    static List<Port> ports(List<Mapping> mappings) {
        return mappings.stream().map(Mapping::port).distinct().toList();
    }

    static List<Integer> sls(List<Mapping> mappings) {
        return mappings.stream().map(Mapping::sl).distinct().sorted().toList();
    }

    /** {@code SL 2 is}, {@code SLs 2 and 3 are}. */
    static String subject(List<Mapping> mappings) {
        List<Integer> sls = sls(mappings);
        return sls.size() == 1 ? "SL " + sls.getFirst() + " is" : "SLs " + Words.list(sls) + " are";
    }

    /** Starts a finding about some mappings, with the proof that their SLs are in use, and the ports. */
    final Finding.Builder about(List<Mapping> mappings, SlUse use, String message) {
        return finding(each(ports(mappings), Port::slMapFrame), message)
                .evidence(sls(mappings).stream().map(use::evidence).toList())
                .evidence("Ports: " + Words.list(ports(mappings)) + ".");
    }

    /** The first port's table as a line for opensm.conf, with the SLs at fault moved to VL 0, which every port has. */
    static String mended(List<Mapping> mappings) {
        SlMap table = mappings.getFirst().table();
        for (int sl : sls(mappings)) {
            table = table.with(sl, 0);
        }
        return "qos_sl2vl " + table;
    }

    static String query(String table, List<Mapping> mappings) {
        return "smpquery " + table + " " + arguments(mappings.getFirst().port());
    }
}
