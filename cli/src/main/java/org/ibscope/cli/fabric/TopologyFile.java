package org.ibscope.cli.fabric;

import java.util.HexFormat;
import java.util.Locale;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.fabric.Fabric;
import org.ibscope.analysis.fabric.Link;
import org.ibscope.analysis.fabric.Node;
import org.ibscope.analysis.fabric.Port;
import org.ibscope.analysis.fabric.Rate;
import org.ibscope.cli.term.Prose;

/** The fabric in the format that ibnetdiscover writes and ibsim reads. Like that tool, it shows only what is up. */
public final class TopologyFile {
    private final StringBuilder text = new StringBuilder("#\n# Topology file: rebuilt from a capture by ibscope\n#\n");

    private TopologyFile() {}

    public static String render(Fabric fabric) {
        TopologyFile file = new TopologyFile();
        Port origin = fabric.origin();
        if (origin != null) {
            file.line("# Initiated from node %016x port %016x", origin.node().guid(), origin.guid());
        }
        long anonymous =
                fabric.nodes().stream().filter(node -> node.guid() == 0).count();
        if (anonymous > 0) {
            file.line("# Left out for want of a GUID: %s", Words.count(anonymous, "node"));
        }
        fabric.nodes().stream()
                .filter(node -> node.guid() != 0 && !node.isCutOff())
                .forEach(file::node);
        return file.text.toString();
    }

    private void node(Node node) {
        line("\nvendid=0x%x\ndevid=0x%x\nsysimgguid=0x%x", node.vendorId(), node.deviceId(), node.systemGuid());
        Port zero = node.port(0);
        if (node.isSwitch() && zero != null) {
            line("switchguid=0x%x(%x)", node.guid(), zero.guid());
            line(
                    "Switch\t%d %s\t\t# %s %s port 0 lid %d lmc %d",
                    node.portCount(),
                    id(node),
                    description(node),
                    node.hasEnhancedPortZero() ? "enhanced" : "base",
                    zero.lid(),
                    zero.lmc());
        } else {
            boolean isRouter = node.type() == Node.Type.ROUTER;
            line("%sguid=0x%x", isRouter ? "rt" : "ca", node.guid());
            line("%s\t%d %s\t\t# %s", isRouter ? "Rt" : "Ca", node.portCount(), id(node), description(node));
        }
        for (Port port : node.ports()) {
            Port peer = port.peer();
            if (peer != null && peer.node().guid() != 0 && !port.isDown()) {
                link(port, peer);
            }
        }
    }

    private void link(Port port, Port peer) {
        Rate rate = new Link(port, peer).rate();
        line(
                "%s\t%s%s\t\t# %s%s lid %d %s",
                end(port),
                id(peer.node()),
                end(peer),
                port.node().isSwitch() ? "" : "lid " + port.lid() + " lmc " + port.lmc() + " ",
                description(peer.node()),
                peer.lid(),
                rate == null ? "??" : rate);
    }

    private static String end(Port port) {
        return "[" + port.number() + "]" + (port.node().isSwitch() ? "" : "(" + Long.toHexString(port.guid()) + ") ");
    }

    private static String id(Node node) {
        String kind = node.isSwitch() ? "S" : node.type() == Node.Type.ROUTER ? "R" : "H";
        return '"' + kind + '-' + HexFormat.of().toHexDigits(node.guid()) + '"';
    }

    /** The format has no escape for a quote. */
    private static String description(Node node) {
        return '"' + Prose.printable(node.description()).replace('"', '\'') + '"';
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for one private method.
    private void line(String format, Object... values) {
        text.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
