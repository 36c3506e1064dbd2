package org.ibscope.cli.fabric;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.fabric.Arbitration;
import org.ibscope.analysis.fabric.ErrorCounters;
import org.ibscope.analysis.fabric.Fabric;
import org.ibscope.analysis.fabric.Guids;
import org.ibscope.analysis.fabric.Link;
import org.ibscope.analysis.fabric.Managers;
import org.ibscope.analysis.fabric.Node;
import org.ibscope.analysis.fabric.Partition;
import org.ibscope.analysis.fabric.Port;
import org.ibscope.analysis.fabric.PortState;
import org.ibscope.analysis.fabric.PortStatus;
import org.ibscope.analysis.fabric.Rate;
import org.ibscope.cli.term.Grid;
import org.ibscope.cli.term.Prose;
import org.ibscope.cli.term.Style;
import org.jspecify.annotations.Nullable;

/** The fabric as tables for reading. */
public final class FabricText {
    private static final String INDENT = "  ";
    private static final String NONE = "-";
    private static final int NAMES_SHOWN = 3;

    private final Fabric fabric;
    private final Style style;
    private final StringBuilder text = new StringBuilder();

    private FabricText(Fabric fabric, Style style) {
        this.fabric = fabric;
        this.style = style;
    }

    public static String render(Fabric fabric, Style style) {
        if (fabric.isEmpty()) {
            return Prose.wrap(
                    "",
                    "No fabric to show: the capture holds no answers to SMPs, SA queries or counter queries. "
                            + "Capture on an InfiniBand host while ibnetdiscover runs there, or on the subnet manager's host during a sweep.");
        }
        return new FabricText(fabric, style).sections();
    }

    private String sections() {
        text.append(Prose.wrap("", summary(fabric)));
        section("Subnet managers", managers());
        section("Nodes", nodes());
        section("Links", links());
        section("Partitions", partitions());
        section("SL to VL (15 discards)", slMaps());
        section("VL arbitration (VL:weight)", arbitration());
        section("Error counters", errors());
        return text.toString();
    }

    private void section(String title, Grid grid) {
        if (!grid.isEmpty()) {
            text.append('\n').append(style.bold(title)).append('\n').append(grid.render(INDENT, style));
        }
    }

    public static String summary(Fabric fabric) {
        List<Node> nodes = fabric.nodes();
        long switches = nodes.stream().filter(Node::isSwitch).count();
        long anonymous = nodes.stream().filter(node -> node.guid() == 0).count();
        int masterLid = fabric.managers().masterLid();
        return Words.count(nodes.size(), "node") + " (" + Words.count(switches, "switch", "switches")
                + (anonymous == 0 ? "" : ", " + Words.number(anonymous) + " known only by LID") + ") and "
                + Words.count(fabric.links().size(), "link") + ", as last seen."
                + (masterLid == 0 ? "" : " The master SM is at " + fabric.nameOfLid(masterLid) + ".")
                + (fabric.hasOverflowed() ? " The capture names more nodes or ports than are kept." : "");
    }

    private Grid managers() {
        Grid grid = new Grid("Port GUID", "Node", ">Priority", "State");
        Map<Long, List<Port>> byGuid = fabric.portsByGuid();
        for (Managers.Manager manager : fabric.managers().all()) {
            List<Port> ports = byGuid.get(manager.guid());
            grid.row(
                    Guids.format(manager.guid()),
                    ports == null ? NONE : ports.getFirst().node(),
                    manager.priority(),
                    manager.state());
        }
        return grid;
    }

    private Grid nodes() {
        Grid grid = new Grid("Type", "Description", ">LID", "Node GUID", ">Ports", "Vendor:device", "");
        for (Node node : fabric.nodes()) {
            boolean isKnown = node.guid() != 0;
            String lids = node.ports().stream()
                    .filter(port -> port.isEndPort() && port.lid() != 0)
                    .map(port -> port.lid() + (port.lmc() == 0 ? "" : "-" + port.lastLid()))
                    .collect(Collectors.joining(","));
            grid.row(
                    node.type(),
                    orNone(node.description()),
                    orNone(lids),
                    isKnown ? Guids.format(node.guid()) : NONE,
                    orNone(node.portCount()),
                    isKnown ? Words.hex(node.vendorId()) + ":" + Words.hex(node.deviceId()) : NONE,
                    node.isCutOff() ? "cut off" : "");
        }
        return grid;
    }

    private Grid links() {
        Grid grid = new Grid("From", ">Port", "To", ">Port", "State", "Rate", ">MTU", ">VLs");
        for (Link link : fabric.links()) {
            linkRow(grid, link.from(), link.to(), link.state(), link.rate(), link.status());
        }
        for (Port port : fabric.ports()) {
            if (port.peer() == null && port.isPhysical() && port.status().isKnown() && !port.isDown()) {
                linkRow(grid, port, null, port.status().state(), port.rate(), port.status());
            }
        }
        return grid;
    }

    private static void linkRow(
            Grid grid, Port from, @Nullable Port to, PortState state, @Nullable Rate rate, PortStatus status) {
        grid.row(
                from.node(),
                orNone(from.number()),
                to == null ? "(not seen)" : to.node(),
                to == null ? NONE : to.number(),
                state,
                rate == null ? NONE : rate,
                orNone(status.mtu()),
                orNone(status.operationalVls()));
    }

    private Grid partitions() {
        Grid grid = new Grid("P_Key", "Membership", "Members");
        for (Partition partition : fabric.partitions()) {
            if (!partition.fullMembers().isEmpty()) {
                grid.row(FabricJson.key(partition.key()), "full", some(partition.fullMembers()));
            }
            if (!partition.limitedMembers().isEmpty()) {
                grid.row(FabricJson.key(partition.key()), "limited", some(partition.limitedMembers()));
            }
        }
        return grid;
    }

    private Grid slMaps() {
        Grid grid = new Grid("VL of SL 0 to 15", "Output ports");
        portsBy(Port::slMaps).forEach((map, ports) -> grid.row(map, some(ports)));
        return grid;
    }

    private Grid arbitration() {
        Grid grid = new Grid("High priority", "Low priority", ">High limit", "Output ports");
        portsBy(port -> Stream.ofNullable(port.arbitration()).toList())
                .forEach((tables, ports) -> grid.row(
                        orNone(Arbitration.format(tables.high())),
                        orNone(Arbitration.format(tables.low())),
                        tables.highLimit(),
                        some(ports) + (tables.isComplete() ? "" : " (seen in part)")));
        return grid;
    }

    /** Ports that carry data, under each table that they have. */
    private <T> Map<T, List<Port>> portsBy(Function<Port, List<T>> tables) {
        Map<T, List<Port>> groups = new LinkedHashMap<>();
        for (Port port : fabric.dataPorts()) {
            tables.apply(port)
                    .forEach(table -> groups.computeIfAbsent(table, _ -> new ArrayList<>())
                            .add(port));
        }
        return groups;
    }

    private Grid errors() {
        Grid grid = new Grid("Port", "Counter", ">Last", ">Peak", ">Rise");
        for (Port port : fabric.ports()) {
            ErrorCounters errors = port.errors();
            for (ErrorCounters.Reading reading : errors == null ? List.<ErrorCounters.Reading>of() : errors.nonZero()) {
                grid.row(
                        port,
                        reading.name(),
                        Words.number(reading.last()),
                        Words.number(reading.peak()),
                        Words.number(reading.rise()));
            }
        }
        return grid;
    }

    private static String some(List<Port> ports) {
        String names = ports.stream()
                .limit(ports.size() > NAMES_SHOWN ? 1 : NAMES_SHOWN)
                .map(Port::toString)
                .collect(Collectors.joining(", "));
        return ports.size() > NAMES_SHOWN ? names + " and " + Words.number(ports.size() - 1) + " more" : names;
    }

    private static String orNone(String value) {
        return value.isEmpty() ? NONE : value;
    }

    private static String orNone(int value) {
        return value == 0 ? NONE : String.valueOf(value);
    }
}
