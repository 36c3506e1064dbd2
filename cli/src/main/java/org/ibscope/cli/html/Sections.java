package org.ibscope.cli.html;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.ibscope.analysis.audit.CaptureSummary;
import org.ibscope.analysis.audit.Report;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.points.Comparison;
import org.ibscope.analysis.qos.summary.ClassTable;
import org.ibscope.analysis.timeline.Episode;
import org.ibscope.analysis.timeline.Timeline;
import org.ibscope.capture.FrameBatch;
import org.ibscope.cli.report.AuditText;
import org.ibscope.cli.report.CaptureText;
import org.ibscope.cli.report.ClassText;
import org.ibscope.cli.report.FileNames;
import org.ibscope.cli.term.Grid;

/** The page's body. Each section has an allowance of bytes, and with the topology's they come to less than 2 MB. */
final class Sections {
    private static final int LIST_BYTES = 40_000;
    private static final int FINDINGS_BYTES = 500_000;
    private static final int CHARTS_BYTES = 350_000;
    private static final int PLOTS_BYTES = 150_000;
    private static final int CLASSES_SHOWN = 40;

    private final Report report;
    private final Exhibits exhibits;
    private final Markup page;
    private final FileNames names;

    Sections(Report report, Exhibits exhibits, Markup page) {
        this.report = report;
        this.exhibits = exhibits;
        this.page = page;
        names = FileNames.of(report);
    }

    void write() {
        FindingCards findings = new FindingCards(report, names);
        page.element("h1", "RDMA audit");
        overview();
        findings.verdict(LIST_BYTES, page);
        comparisons();
        classes(report.classes());
        charts();
        plots();
        topology();
        findings.details(FINDINGS_BYTES, page);
        lines("Accepted by the policy", AuditText.acceptances(report));
        lines(
                "Files not read",
                report.unreadable().stream()
                        .map(file -> names.shorten(file.file()) + ": " + file.problem())
                        .toList());
        if (!CaptureText.listsEach(report)) {
            lines(
                    "Captures",
                    report.captures().stream()
                            .map(capture ->
                                    CaptureText.name(capture, names) + ": " + CaptureText.contents(List.of(capture)))
                            .toList());
        }
        page.element("footer", "Made by ibscope. This page holds no payload and no management key.");
    }

    private void overview() {
        List<String> lines = new ArrayList<>(CaptureText.overview(report, names));
        if (!names.folder().isEmpty()) {
            lines.add(0, "In " + names.folder());
        }
        report.captures().stream()
                .mapToLong(capture -> capture.census().firstTime())
                .filter(nanos -> nanos != FrameBatch.NO_TIME)
                .min()
                .ifPresent(nanos -> lines.add("The first frame is from "
                        + Instant.ofEpochSecond(TimeUnit.NANOSECONDS.toSeconds(nanos)) + "."));
        page.open("header").within(LIST_BYTES, lines, (line, part) -> part.element("div", line, "class", "faint"));
        page.close();
    }

    private void comparisons() {
        if (!report.comparisons().isEmpty()) {
            int left = page.element("h2", "Between capture points")
                    .within(LIST_BYTES, CaptureText.worstFirst(report.comparisons()), this::comparison);
            page.more(left, "in --json");
        }
    }

    private void comparison(Comparison pair, Markup part) {
        part.element("p", names.shorten(CaptureText.heading(pair))).open("ul");
        Words.firstLines(pair.differences().stream().map(CaptureText::describe).toList())
                .forEach(line -> part.element("li", names.shorten(line)));
        part.close();
    }

    private void lines(String title, List<String> lines) {
        if (!lines.isEmpty()) {
            int left = page.element("h3", title)
                    .open("ul")
                    .within(LIST_BYTES, lines, (line, item) -> item.element("li", line));
            page.close().more(left, "in --json");
        }
    }

    private void classes(ClassTable table) {
        Grid grid = ClassText.grid(table, CLASSES_SHOWN);
        if (!grid.isEmpty()) {
            page.element("h2", "Traffic classes").open("div", "class", "scroll").open("table");
            for (int row = 0; row < grid.cells().size(); row++) {
                List<String> cells = grid.cells().get(row);
                page.open("tr");
                for (int column = 0; column < cells.size(); column++) {
                    page.element(
                            row == 0 ? "th" : "td",
                            cells.get(column),
                            "class",
                            grid.isRightAligned(column) ? "number" : "words");
                }
                page.close();
            }
            page.close().close().more(table.classes().size() - CLASSES_SHOWN, "in --json");
        }
        lines("TOS-to-SL rules that fit", ClassText.ruleLines(table));
    }

    private void charts() {
        List<Exhibits.Exhibit<Timeline>> timelines = exhibits.timelines(report);
        if (timelines.isEmpty()) {
            return;
        }
        page.element("h2", "Over time").within(CHARTS_BYTES, timelines, (timeline, part) -> {
            if (report.hasManyFiles()) {
                part.element("h3", CaptureText.name(timeline.capture(), names));
            }
            TimeCharts.write(timeline.item(), part);
        });
        if (timelines.size() < report.captures().size()) {
            page.element(
                    "p",
                    "Of " + Words.count(report.captures().size(), "capture")
                            + ", those with the most marks, pauses, NAKs and resends are charted.",
                    "class",
                    "faint");
        }
    }

    private void plots() {
        List<Exhibits.Exhibit<Episode>> episodes = exhibits.episodes(report);
        if (episodes.isEmpty()) {
            return;
        }
        PsnPlot.legend(page.element("h2", "The worst connections"));
        Exhibits.Exhibit<Episode> wide = episodes.size() % 2 == 1 ? episodes.getFirst() : null;
        page.open("div", "class", "plots")
                .within(
                        PLOTS_BYTES,
                        episodes,
                        (episode, part) -> PsnPlot.write(
                                episode.item(),
                                frame -> frameName(episode.capture(), frame),
                                episode.equals(wide),
                                part));
        page.close();
    }

    private String frameName(CaptureSummary capture, long frame) {
        Finding.Place place = capture.locate(frame);
        return "frame " + place.frames().getFirst()
                + (report.hasManyFiles() ? " of " + names.shorten(place.file()) : "");
    }

    private void topology() {
        for (Exhibits.Exhibit<Topology> topology : exhibits.topologies(report)) {
            page.element(
                            "h2",
                            report.hasManyFiles()
                                    ? "Topology in " + CaptureText.name(topology.capture(), names)
                                    : "Topology")
                    .add(topology.item().figure());
        }
    }
}
