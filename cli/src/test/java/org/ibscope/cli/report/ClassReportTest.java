package org.ibscope.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.ibscope.analysis.qos.summary.Chain;
import org.ibscope.analysis.qos.summary.ClassCounts;
import org.ibscope.analysis.qos.summary.ClassTable;
import org.ibscope.analysis.testing.Marked;
import org.ibscope.cli.Run;
import org.ibscope.cli.term.Prose;
import org.ibscope.cli.term.Style;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.testing.Route;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ClassReportTest {
    @Test
    void theTableShowsTheChain() {
        assertThat(Run.of("audit", "--policy", "samples/policies/nvidia.yaml", "samples/qos-consistent.pcap")
                        .output()
                        .lines())
                .containsSubsequence(
                        "  TOS  DSCP   ECN  SL  PCP/VL  Prio  Lossless  Conns  Bytes  CE  CNPs  Loss  Paused",
                        "  106    26  100%   3  PCP 3      3  yes           1   100%   0     0     0       0",
                        "  198.51.100.1: Linux's priority table with the egress or mqprio map 2:3, or TOS >> 5");
    }

    @Test
    void jsonLeavesOutWhatIsNotKnown() {
        JsonNode report =
                Run.of("audit", "--json", "samples/qos-untagged.pcap").json().getFirst();
        assertThat(report.get("classes").valueStream().map(row -> row.get("tos").asInt()))
                .containsExactlyInAnyOrder(0, 8, 16, 24, 32, 96, 104, 106, 162, 184);
        assertThat(report.at("/classes/0").propertyNames())
                .contains("dscp", "sl", "bytes")
                .doesNotContain("pcp", "vl", "lossless");
        assertThat(report.at("/hosts/0/tos_maps")).hasToString("[\"linux\"]");
    }

    @Test
    void hugeCountsKeepTheWidth() {
        long many = 987_654_321_000L;
        Chain chain = new Chain(Envelope.Carrier.ROCE_V2, 255, 63, 15, Envelope.ABSENT, Envelope.ABSENT, 7, null);
        ClassTable table = new ClassTable(
                Map.of(chain, new ClassCounts(99_999, many, many, many, many, 250_000, 99_999, many)), Map.of());
        assertThat(ClassText.render(table, Style.PLAIN))
                .contains("988G  250k  99,999")
                .satisfies(text -> assertThat(text.lines()).allMatch(line -> line.length() <= Prose.WIDTH));
    }

    @Test
    void manyHostsAndClassesStillFitAScreen() {
        Marked capture = Marked.roce();
        for (int host = 1; host < 250; host++) {
            capture.connection(Route.of(host, 250).tos(host).sl(host % 8));
        }
        assertThat(Run.piped(capture.bytes(), "audit", "--ignore", "qos.*", "-")
                        .output()
                        .lines())
                .hasSizeLessThan(36)
                .anyMatch(line -> line.endsWith("237 more are in --json."));
    }
}
