package org.ibscope.cli.flows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.ibscope.cli.Run;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The sample has four connections. The last loses one packet of a WRITE, and three are sent again. */
class FlowsCommandTest {
    private static final String FILE = "samples/view-reference.pcap";

    private static List<JsonNode> flows(String... options) {
        return Run.of(Stream.concat(Stream.of("flows", "--json", FILE), Stream.of(options))
                        .toArray(String[]::new))
                .json();
    }

    private static List<Integer> ids(String... options) {
        return flows(options).stream()
                .map(flow -> flow.get("connection").asInt())
                .toList();
    }

    @Test
    void theTablePutsTheWorstFirstAndSumsUp() {
        List<String> lines = Run.of("flows", FILE)
                .output()
                .lines()
                .filter(line -> !line.isEmpty())
                .toList();
        assertThat(lines).hasSize(6);
        assertThat(lines.get(0)).contains("Initiator", "NAKs", "Goodput").doesNotContain("RNR");
        assertThat(lines.get(1))
                .contains("198.51.100.1 QP 0x14", "198.51.100.2 QP 0x84", "RC port 18515", "closed", "20 WRITE");
        assertThat(lines.get(5)).isEqualTo("4 connections: 1 NAK, 0 RNR NAKs and 3 resent packets.");
    }

    @Test
    void jsonHasBothDirectionsOnOneLine() {
        JsonNode worst = flows().getFirst();
        assertThat(worst.get("service").asString()).isEqualTo("RC");
        assertThat(worst.get("naks").asInt()).isEqualTo(1);
        assertThat(worst.get("retransmitted").asInt()).isEqualTo(3);
        assertThat(worst.get("payload_bytes").asInt()).isEqualTo(20 * 4096);
        assertThat(worst.at("/cm/port").asInt()).isEqualTo(18_515);
        assertThat(worst.at("/forward/markings/0/dscp").asInt()).isEqualTo(26);
        assertThat(worst.at("/reverse/payload_bytes").asInt()).isZero();
    }

    @Test
    void rowsCanBeSortedAndCounted() {
        assertThat(ids("--sort", "id")).containsExactly(1, 2, 3, 4);
        assertThat(ids("--sort", "bytes")).containsExactly(4, 1, 2, 3);
        assertThat(ids("--sort", "id", "--top", "2")).containsExactly(1, 2);
        assertThat(Run.of("flows", "--top", "1", FILE).output()).contains("4 connections", "--top 0 shows all");
        assertThat(Run.of("flows", "--sort", "size", FILE).status()).isEqualTo(2);
    }

    @Test
    void aFilterShowsTheWholeOfEachConnectionThatItTouches() {
        assertThat(flows("-Y", "aeth.syndrome == 0x60")).containsExactly(flows().getFirst());
        assertThat(ids("-Y", "analysis.retransmission")).containsExactly(4);
        assertThat(ids("-Y", "finding.rule == \"transport.loss\"")).containsExactly(4);
        assertThat(ids("-Y", "cm.req.port == 18515", "--sort", "id")).containsExactly(3, 4);
        assertThat(Run.of("flows", "-Y", "frame.number == 0", FILE).output()).isEqualTo("No connections.\n");
    }

    @Test
    void aFlowsFilterSelectsItsFrames() {
        JsonNode flow = flows().getFirst();
        List<String> frames = Run.of(
                        "-T",
                        "fields",
                        "-e",
                        "frame.number",
                        "-Y",
                        flow.get("filter").asString(),
                        FILE)
                .output()
                .lines()
                .toList();
        assertThat(frames)
                .startsWith(flow.get("first_frame").asString())
                .endsWith(flow.get("last_frame").asString());
    }

    @Test
    void aFailedConnectionSaysWhy() {
        assertThat(Run.of("flows", "samples/mtu-blackhole.pcap").output())
                .contains("failed: Large packets never arrive", "1 connection, 1 failed")
                .doesNotContain("Goodput");
    }
}
