package org.ibscope.cli.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.fabric.Fabric;
import org.ibscope.analysis.fabric.Link;
import org.ibscope.analysis.fabric.Node;
import org.ibscope.analysis.fabric.Port;
import org.ibscope.analysis.fabric.PortState;
import org.ibscope.analysis.fabric.rules.DegradedLink;
import org.ibscope.cli.fabric.FabricText;

/** A fabric, drawn in tiers. It holds nothing of the analysis. */
record Topology(int links, Markup figure) {
    private static final int MOST_ROWS = 8;
    private static final int MOST_IN_A_ROW = 160;
    private static final int ROW_HEIGHT = 96;
    private static final int MARGIN = 44;
    private static final int BOX_HEIGHT = 24;
    private static final int BEND = 16;
    private static final int WIDEST_BOX = 150;
    private static final double CHARACTER_WIDTH = 6.5;
    private static final int SHORTEST_LABEL = 4;
    private static final int BOX_BYTES = 250_000;
    private static final int WIRE_BYTES = 250_000;

    /** In the order in which they get their share of the room. */
    private enum Health {
        DOWN("Down"),
        SLOW("Below the expected rate"),
        UP("Link");

        private final String words;

        Health(String words) {
            this.words = words;
        }

        static Health of(Link link, Set<Port> degraded) {
            return link.state() == PortState.DOWN ? DOWN : degraded.contains(link.from()) ? SLOW : UP;
        }

        String style() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Where a box stands; {@code x} and {@code y} are its centre. */
    private record Spot(double x, double y, double width) {}

    /** The links of one health between two boxes, which are drawn as one line. */
    private record Wire(Spot from, Spot to, Health health) {}

    static Topology of(Fabric fabric) {
        List<Link> links = fabric.links();
        List<List<Tiers.Box>> rows = Tiers.of(links).stream().limit(MOST_ROWS).toList();
        Map<Tiers.Box, Spot> boxes = arrange(rows);
        Map<Node, Spot> spots = new HashMap<>();
        boxes.forEach((box, spot) -> box.nodes().forEach(node -> spots.put(node, spot)));
        List<Map.Entry<Wire, List<Link>>> wires =
                bundle(links, DegradedLink.find(fabric).keySet(), spots);

        // Lines in trouble are the first to get room, and the last to be drawn, so that they lie on top.
        BiConsumer<Map.Entry<Wire, List<Link>>, Markup> line = (wire, svg) -> draw(wire.getKey(), wire.getValue(), svg);
        int fitting = wires.size() - new Markup().within(WIRE_BYTES, wires, line);
        Markup drawing = new Markup();
        for (int i = fitting - 1; i >= 0; i--) {
            line.accept(wires.get(i), drawing);
        }
        int boxesLeft = drawing.within(
                BOX_BYTES, List.copyOf(boxes.entrySet()), (box, svg) -> draw(box.getKey(), box.getValue(), svg));
        int drawn = wires.stream()
                .limit(fitting)
                .mapToInt(wire -> wire.getValue().size())
                .sum();

        Markup figure = new Markup().open("figure").open("figcaption").text(FabricText.summary(fabric));
        wires.stream()
                .map(wire -> wire.getKey().health)
                .distinct()
                .filter(health -> health != Health.UP)
                .forEach(health -> figure.key(health.words, health.style()));
        figure.close()
                .openSvg(
                        Plot.FULL_WIDTH,
                        MARGIN + BOX_HEIGHT + (rows.size() - 1) * ROW_HEIGHT,
                        "The fabric's switches, hosts and links")
                .add(drawing)
                .close();
        boolean isWhole = drawn == links.size()
                && boxesLeft == 0
                && spots.size() == fabric.nodes().size();
        figure.element(
                "p",
                "Point at a box or a line for its names and ports."
                        + (isWhole ? "" : " Not every node and link is drawn; ibscope fabric lists them all."),
                "class",
                "faint");
        return new Topology(links.size(), figure.close());
    }

    private static Map<Tiers.Box, Spot> arrange(List<List<Tiers.Box>> rows) {
        Map<Tiers.Box, Spot> spots = new LinkedHashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            int count = Math.min(MOST_IN_A_ROW, rows.get(row).size());
            double pitch = (double) Plot.FULL_WIDTH / count;
            for (int i = 0; i < count; i++) {
                spots.put(
                        rows.get(row).get(i),
                        new Spot(
                                (i + 0.5) * pitch,
                                MARGIN + (rows.size() - 1 - row) * ROW_HEIGHT,
                                Math.min(WIDEST_BOX, 0.92 * pitch)));
            }
        }
        return spots;
    }

    private static List<Map.Entry<Wire, List<Link>>> bundle(
            List<Link> links, Set<Port> degraded, Map<Node, Spot> spots) {
        Map<Wire, List<Link>> wires = new LinkedHashMap<>();
        for (Link link : links) {
            Spot one = spots.get(link.from().node());
            Spot other = spots.get(link.to().node());
            if (one != null && other != null) {
                boolean isFirst = one.y < other.y || (one.y == other.y && one.x < other.x);
                wires.computeIfAbsent(
                                new Wire(isFirst ? one : other, isFirst ? other : one, Health.of(link, degraded)),
                                _ -> new ArrayList<>())
                        .add(link);
            }
        }
        return wires.entrySet().stream()
                .sorted(Comparator.comparing(wire -> wire.getKey().health))
                .toList();
    }

    /** A line within one row arches over it. One in trouble bends aside, so that a healthy twin does not hide it. */
    private static void draw(Wire wire, List<Link> links, Markup svg) {
        Spot from = wire.from;
        Spot to = wire.to;
        double aside = switch (wire.health) {
            case UP -> 0;
            case SLOW -> BEND;
            case DOWN -> -BEND;
        };
        boolean isLevel = from.y == to.y;
        double startY = from.y + (isLevel ? -1 : 1) * BOX_HEIGHT / 2.0;
        double endY = to.y - BOX_HEIGHT / 2.0;
        String path = "M" + Markup.at(from.x) + " " + Markup.at(startY) + "Q" + Markup.at((from.x + to.x) / 2 + aside)
                + " " + Markup.at(isLevel ? startY - MARGIN + aside : (startY + endY) / 2) + " " + Markup.at(to.x) + " "
                + Markup.at(endY);
        svg.open(
                        "path",
                        "class",
                        "wire " + wire.health.style(),
                        "stroke-width",
                        links.size() > 1 || wire.health != Health.UP ? 2 : 1,
                        "d",
                        path)
                .element(
                        "title",
                        Words.list(links.stream()
                                .map(link -> link + (link.rate() == null ? "" : " (" + link.rate() + ")"))
                                .toList()))
                .close();
    }

    private static void draw(Tiers.Box box, Spot spot, Markup svg) {
        List<Node> nodes = box.nodes();
        svg.open("g", "class", nodes.getFirst().isSwitch() ? "box switch" : "box")
                .element("title", Words.list(nodes))
                .empty(
                        "rect",
                        "x",
                        Markup.at(spot.x - spot.width / 2),
                        "y",
                        Markup.at(spot.y - BOX_HEIGHT / 2.0),
                        "width",
                        Markup.at(spot.width),
                        "height",
                        BOX_HEIGHT,
                        "rx",
                        3);
        int room = (int) (spot.width / CHARACTER_WIDTH);
        if (room >= SHORTEST_LABEL) {
            svg.element("text", label(nodes, room), "x", Markup.at(spot.x), "y", Markup.at(spot.y + 4));
        }
        svg.close();
    }

    private static String label(List<Node> nodes, int room) {
        if (nodes.size() > 1) {
            String count = Words.count(nodes.size(), "host");
            return count.length() <= room + 1 ? count : Words.number(nodes.size());
        }
        String name = nodes.getFirst().toString();
        return name.length() <= room ? name : name.substring(0, room - 1) + "…";
    }
}
