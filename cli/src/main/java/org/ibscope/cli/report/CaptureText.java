package org.ibscope.cli.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ibscope.analysis.audit.CaptureSummary;
import org.ibscope.analysis.audit.Report;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.points.Comparison;
import org.ibscope.cli.term.Prose;
import org.ibscope.cli.term.Style;
import org.ibscope.dissect.text.Times;

/** What an audit read, and what happened between its capture points, for reading. */
public final class CaptureText {
    private static final int CAPTURES_SHOWN = 4;
    private static final int DIFFERENCES_SHOWN = 6;
    /** A smaller offset may be flight time, and is no news. */
    private static final long NOTABLE_OFFSET_NANOS = 10_000_000;

    private CaptureText() {}

    static String captures(Report report, FileNames names) {
        StringBuilder text = new StringBuilder();
        if (!names.folder().isEmpty()) {
            text.append(Prose.wrap("In ", names.folder()));
        }
        overview(report, names).forEach(line -> text.append(Prose.wrap("", line)));
        return text.toString();
    }

    /** A line for each of a few captures, or one for many, and then what was not read. */
    public static List<String> overview(Report report, FileNames names) {
        List<String> lines = new ArrayList<>();
        if (listsEach(report)) {
            report.captures().forEach(capture -> lines.add(name(capture, names) + ": " + contents(List.of(capture))));
        } else {
            int files = report.captures().stream()
                    .mapToInt(capture -> capture.parts().size())
                    .sum();
            lines.add(Words.count(report.captures().size(), "capture")
                    + (files == report.captures().size() ? "" : " in " + Words.count(files, "file")) + ": "
                    + contents(report.captures()));
        }
        if (!report.unreadable().isEmpty()) {
            lines.add("Could not read "
                    + Words.list(report.unreadable().stream()
                            .map(Report.Unreadable::file)
                            .toList()) + ".");
        }
        if (!report.skipped().isEmpty()) {
            lines.add("Skipped "
                    + Words.count(report.skipped().size(), "file that is no capture", "files that are no captures")
                    + ".");
        }
        return lines;
    }

    /** Whether the overview names each capture. */
    public static boolean listsEach(Report report) {
        return report.captures().size() <= CAPTURES_SHOWN;
    }

    /** {@code a.pcap}, or {@code a.pcap and 2 rotated files}. */
    public static String name(CaptureSummary capture, FileNames names) {
        int more = capture.parts().size() - 1;
        return names.shorten(capture.file()) + (more == 0 ? "" : " and " + Words.count(more, "rotated file"));
    }

    public static String contents(List<CaptureSummary> captures) {
        Map<String, Long> carriers = new LinkedHashMap<>();
        long frames = 0;
        long dropped = 0;
        int damaged = 0;
        for (CaptureSummary capture : captures) {
            for (Map.Entry<String, Long> carrier : capture.census().carriers().entrySet()) {
                carriers.put(carrier.getKey(), carriers.getOrDefault(carrier.getKey(), 0L) + carrier.getValue());
            }
            frames += capture.frames();
            dropped += capture.dropped();
            damaged += capture.problem() == null ? 0 : 1;
        }
        List<String> content = new ArrayList<>();
        carriers.forEach((carrier, count) -> content.add(Words.number(count) + " " + carrier));
        return Words.count(frames, "frame")
                + (captures.size() == 1
                        ? " in " + Times.duration(captures.getFirst().census().durationNanos())
                        : "")
                + (content.isEmpty() ? "" : ", " + Words.list(content))
                + (dropped == 0 ? "" : "; the sniffer dropped " + Words.number(dropped))
                + (damaged == 0
                        ? ""
                        : captures.size() == 1 ? "; not read to its end" : "; " + damaged + " not read to the end");
    }

    static String comparisons(List<Comparison> all, FileNames names, Style style) {
        if (all.isEmpty()) {
            return "";
        }
        List<Comparison> worstFirst = worstFirst(all);
        StringBuilder text = new StringBuilder("\n")
                .append(style.bold("Between capture points"))
                .append('\n');
        int pairs = 0;
        for (int lines = 0; pairs < all.size() && lines < DIFFERENCES_SHOWN; pairs++) {
            Comparison pair = worstFirst.get(pairs);
            text.append(Prose.wrap("  ", names.shorten(heading(pair))));
            pair.differences().stream()
                    .limit(DIFFERENCES_SHOWN)
                    .forEach(difference -> text.append(Prose.wrap("    - ", names.shorten(describe(difference)))));
            if (pair.differences().size() > DIFFERENCES_SHOWN) {
                text.append("    ")
                        .append(pair.differences().size() - DIFFERENCES_SHOWN)
                        .append(" more are in --json.\n");
            }
            lines += 1 + pair.differences().size();
        }
        if (pairs < all.size()) {
            long changed = worstFirst.stream()
                    .skip(pairs)
                    .filter(pair -> !pair.differences().isEmpty())
                    .count();
            text.append("  --json has ")
                    .append(Words.count(all.size() - pairs, "more pair"))
                    .append(", ")
                    .append(changed == 0 ? "none" : Words.number(changed))
                    .append(" with changes.\n");
        }
        return text.toString();
    }

    public static List<Comparison> worstFirst(List<Comparison> all) {
        List<Comparison> sorted = new ArrayList<>(all);
        sorted.sort(Comparator.comparing(
                pair -> pair.differences().isEmpty()
                        ? null
                        : pair.differences().getFirst().kind(),
                Comparator.nullsLast(Comparator.<Comparison.Kind>naturalOrder())));
        return sorted;
    }

    public static String describe(Comparison.Difference difference) {
        return "On the way to " + difference.to() + ": " + difference.message();
    }

    public static String heading(Comparison pair) {
        long offset = pair.clockOffsetNanos();
        return pair.first() + " and " + pair.second() + " share "
                + (pair.connections() == 0 ? "management datagrams" : Words.count(pair.connections(), "connection"))
                + (Math.abs(offset) < NOTABLE_OFFSET_NANOS
                        ? ""
                        : "; the second's clock is " + Times.duration(Math.abs(offset))
                                + (offset > 0 ? " ahead" : " behind"))
                + (pair.differences().isEmpty() && pair.connections() > 0 ? "; no change was found." : ".");
    }
}
