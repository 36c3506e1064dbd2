package org.ibscope.cli.report;

import java.io.OutputStream;
import java.util.List;
import org.ibscope.analysis.audit.CaptureSummary;
import org.ibscope.analysis.audit.Report;
import org.ibscope.analysis.capture.Census;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.points.Comparison;
import org.ibscope.capture.FrameBatch;
import org.ibscope.dissect.text.Text;
import org.ibscope.dissect.text.Times;
import tools.jackson.core.JsonGenerator;

/** An audit as one JSON document. */
public final class AuditJson {
    private AuditJson() {}

    public static void write(Report report, OutputStream out) {
        try (JsonGenerator json = Json.to(out)) {
            json.writeStartObject();
            Json.objects(json, "captures", report.captures(), capture -> capture(capture, json));
            Json.objects(json, "findings", report.findings(), finding -> finding(finding, json));
            Json.objects(json, "accepted", report.accepted(), accepted -> {
                finding(accepted.finding(), json);
                json.writeStringProperty("reason", accepted.reason());
            });
            ClassJson.write(report.classes(), json);
            Json.objects(json, "comparisons", report.comparisons(), pair -> comparison(pair, json));
            Json.objects(
                    json,
                    "unreadable",
                    report.unreadable(),
                    file -> json.writeStringProperty("file", file.file())
                            .writeStringProperty("problem", file.problem()));
            Json.strings(json, "skipped", report.skipped());
            json.writeNumberProperty("hidden", report.hidden()).writeEndObject().writeRaw('\n');
        }
    }

    private static void capture(CaptureSummary capture, JsonGenerator json) {
        Census census = capture.census();
        json.writeStringProperty("file", capture.file())
                .writeStringProperty("format", capture.format())
                .writeNumberProperty("frames", capture.frames())
                .writeNumberProperty("dropped", capture.dropped())
                .writeNumberProperty("rdma_packets", census.rdmaPackets())
                .writeNumberProperty("rdma_bytes", census.rdmaBytes())
                .writeNumberProperty("icrc_checked", census.checkedPackets());
        if (census.firstTime() != FrameBatch.NO_TIME) {
            json.writeStringProperty(
                    "start", Times.instant(census.firstTime(), new Text()).toString());
        }
        Json.seconds(json, "duration", census.durationNanos());
        if (capture.problem() != null) {
            json.writeStringProperty("problem", capture.problem());
        }
        Json.objects(
                json,
                "parts",
                capture.parts(),
                part -> json.writeStringProperty("file", part.file()).writeNumberProperty("frames", part.frames()));
    }

    private static void comparison(Comparison pair, JsonGenerator json) {
        Json.strings(json, "files", List.of(pair.first(), pair.second()));
        json.writeNumberProperty("connections", pair.connections());
        Json.seconds(json, "clock_offset", pair.clockOffsetNanos());
        Json.objects(json, "changes", pair.differences(), difference -> difference(difference, json));
    }

    private static void difference(Comparison.Difference difference, JsonGenerator json) {
        json.writeStringProperty("kind", difference.kind().toString())
                .writeStringProperty("from", difference.from())
                .writeStringProperty("to", difference.to())
                .writeNumberProperty("packets", difference.packets())
                .writeNumberProperty("connections", difference.connections())
                .writeStringProperty("message", difference.message());
    }

    private static void place(Finding.Place place, JsonGenerator json) {
        json.writeStringProperty("file", place.file()).writeArrayPropertyStart("frames");
        for (long frame : place.frames()) {
            json.writeNumber(frame);
        }
        json.writeEndArray();
    }

    private static void finding(Finding finding, JsonGenerator json) {
        json.writeStringProperty("rule", finding.rule())
                .writeStringProperty("severity", finding.severity().toString())
                .writeNumberProperty("count", finding.count());
        place(finding.places().getFirst(), json);
        Json.objects(json, "places", finding.places(), place -> place(place, json));
        Json.seconds(json, "time_lost", finding.nanosLost());
        json.writeStringProperty("message", finding.message());
        Json.strings(json, "evidence", finding.evidence());
        json.writeStringProperty("fix", finding.fix());
        Json.strings(json, "commands", finding.commands());
    }
}
