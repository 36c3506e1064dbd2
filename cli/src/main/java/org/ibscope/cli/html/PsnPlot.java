package org.ibscope.cli.html;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongFunction;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.timeline.Episode;
import org.ibscope.dissect.text.Times;

/** PSN against time around one requester's trouble. A healthy connection climbs steadily, and a resend steps back. */
final class PsnPlot {
    private static final int HALF_WIDTH = 464;
    private static final int HEIGHT = 230;
    private static final int PSN_PARTS = 6;

    private PsnPlot() {}

    static void legend(Markup page) {
        page.open("p", "class", "shapes").element("span", "PSN against time, around the trouble.", "class", "faint");
        for (Episode.Kind kind : Episode.Kind.values()) {
            page.key(name(kind), style(kind));
        }
        page.close();
    }

    /** {@code frameName} gives the words for a frame's number. A plot that is not wide shares its row with another. */
    static void write(Episode episode, LongFunction<String> frameName, boolean isWide, Markup page) {
        int width = isWide ? Plot.FULL_WIDTH : HALF_WIDTH;
        List<Episode.Point> points = episode.points();
        Episode.Point zero = points.stream()
                .filter(point -> point.kind().isTrouble())
                .findFirst()
                .orElseThrow();
        Plot plot = new Plot(
                Axis.around(
                        points.stream()
                                .mapToLong(point -> point.time() - zero.time())
                                .summaryStatistics(),
                        Plot.LEFT,
                        width - Plot.RIGHT_MARGIN),
                Axis.around(
                        points.stream().mapToLong(Episode.Point::position).summaryStatistics(),
                        HEIGHT - Plot.FOOT,
                        Plot.MARGIN));
        page.open("figure", "class", isWide ? "wide" : "half")
                .open("figcaption")
                .element("b", episode.requester())
                .element("div", cost(episode), "class", "faint")
                .close();
        page.openSvg(width, HEIGHT, "PSN against time");
        plot.drawGrid(PSN_PARTS, position -> Integer.toString(Episode.psn(position)), page);
        Map<Episode.Kind, StringBuilder> paths = new EnumMap<>(Episode.Kind.class);
        for (Episode.Point point : points) {
            paths.computeIfAbsent(point.kind(), _ -> new StringBuilder())
                    .append("M" + Markup.at(plot.time().pixel((double) (point.time() - zero.time()))) + " "
                            + Markup.at(plot.value().pixel((double) point.position())) + shape(point.kind()));
        }
        paths.forEach((kind, path) -> page.empty("path", "class", "marks " + style(kind), "d", path));
        String place = "Connection " + episode.connection() + ". Time 0 is " + frameName.apply(zero.frame()) + ", "
                + Times.duration(zero.time()) + " into the capture.";
        page.close().element("p", place, "class", "faint").close();
    }

    private static String cost(Episode episode) {
        List<String> parts = new ArrayList<>();
        if (episode.naks() > 0) {
            parts.add(Words.count(episode.naks(), "NAK"));
        }
        if (episode.rnrNaks() > 0) {
            parts.add(Words.count(episode.rnrNaks(), "RNR NAK"));
        }
        if (episode.resent() > 0) {
            parts.add(Words.count(episode.resent(), "resent packet"));
        }
        if (episode.stalledNanos() > 0) {
            parts.add(Times.duration(episode.stalledNanos()) + " stalled");
        }
        return (episode.failure().isEmpty() ? "" : "Failed: " + episode.failure() + ". ") + Words.list(parts)
                + " in all.";
    }

    private static String style(Episode.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private static String name(Episode.Kind kind) {
        return switch (kind) {
            case REQUEST -> "Request";
            case ANSWER -> "ACK or response";
            case RESEND -> "Resend";
            case NAK -> "NAK";
            case RNR_NAK -> "RNR NAK";
        };
    }

    /** A dot, a tick, a diamond and a cross, so that the plot can be read without colour. */
    private static String shape(Episode.Kind kind) {
        return switch (kind) {
            case REQUEST -> "h0";
            case ANSWER -> "m0-3v6";
            case RESEND -> "m0-3l3 3-3 3-3-3z";
            case NAK, RNR_NAK -> "m-4-4l8 8m0-8l-8 8";
        };
    }
}
