package org.ibscope.cli.fabric;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.ibscope.analysis.testing.Subnet;
import org.ibscope.cli.Run;
import org.ibscope.dissect.mad.Mad;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Header;
import org.ibscope.dissect.testing.Programs;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class FabricViewsTest {
    private static final String SWEEP = "samples/sweep-small.pcap";

    /** Each node's paragraph, without the comments at the head of the file. */
    private static List<String> nodes(String topology) {
        return List.of(topology.substring(topology.indexOf("vendid=")).strip().split("\n\n", -1));
    }

    @Test
    void theTopologyIsWhatIbnetdiscoverPrinted() {
        String real = new String(Captures.sample("sweep-small.ibnetdiscover.txt"), UTF_8);
        assertThat(nodes(Run.of("fabric", "--format", "ibnetdiscover", SWEEP).output()))
                .hasSize(6)
                .containsExactlyInAnyOrderElementsOf(nodes(real));
    }

    @Test
    void soIsThatOfAFatTree() throws IOException {
        try (InputStream real =
                new GZIPInputStream(Files.newInputStream(Path.of("samples/sweep-large.ibnetdiscover.txt.gz")))) {
            assertThat(nodes(Run.of("fabric", "--format", "ibnetdiscover", "samples/sweep-large.pcap.zst")
                            .output()))
                    .hasSizeGreaterThan(300)
                    .containsExactlyInAnyOrderElementsOf(nodes(new String(real.readAllBytes(), UTF_8)));
        }
    }

    @Test
    void jsonListsEachNodeAndLinkOnce() {
        JsonNode fabric = Run.of("fabric", "--json", "samples/fault-link-flap.pcap")
                .json()
                .getFirst();
        assertThat(fabric.get("nodes")).hasSize(6);
        assertThat(fabric.get("links")).hasSize(6);
        assertThat(fabric.at("/links/0/to/description").asString()).isEqualTo("host01 HCA-1");
        assertThat(fabric.at("/links/0/speed").asString()).isEqualTo("QDR");
    }

    @Test
    void theTablesShowManagersPartitionsLanesAndCounters() {
        assertThat(Run.of("fabric", "samples/qos-sane.pcap").output())
                .contains("6 nodes (2 switches) and 6 links", "0x0020", "0:64,1:32,2:128");
        assertThat(Run.of("fabric", "samples/fault-sm-handover.pcap").output())
                .containsPattern("host01 HCA-1 +1 +master");
        assertThat(Run.of("fabric", "samples/perf-counters.pcap").output())
                .containsPattern("sw2 port 3 +SymbolErrorCounter +0 +65,535");
        assertThat(Run.of("fabric", "samples/rping-ipv4.pcap").output()).startsWith("No fabric to show");
    }

    @Test
    void graphvizDrawsEveryLinkWhateverANodeCallsItself(@TempDir Path folder) throws IOException {
        byte[] capture = Subnet.small()
                .directed("0,1,2", 0x10, 0, "a\"]; x -- y \\N \33[2J".getBytes(UTF_8))
                .bytes();
        Path graph = Files.writeString(
                folder.resolve("fabric.dot"),
                Run.piped(capture, "fabric", "--format", "dot", "-").output());
        List<String> drawn =
                Programs.text("dot", "-Tplain", graph.toString()).lines().toList();
        assertThat(drawn).filteredOn(line -> line.startsWith("node ")).hasSize(3);
        assertThat(drawn).filteredOn(line -> line.startsWith("edge ")).hasSize(2);
        assertThat(Run.piped(capture, "fabric", "-").output())
                .contains("\\x1b[2J")
                .doesNotContain("\33");
    }

    @Test
    void noReportHoldsAKey() {
        String capture = "samples/fault-keys.pcap";
        String[] keys = {"1122334455667788", "b1b2b3b4b5b6b7b8"};
        assertThat(Run.of("--json", capture).output()).contains(keys);
        for (String command : List.of(
                "fabric",
                "fabric --json",
                "fabric --format ibnetdiscover",
                "fabric --format dot",
                "audit",
                "audit --json")) {
            String report = Run.of((command + " " + capture).split(" ", -1)).output();
            for (String key : keys) {
                assertThat(report)
                        .as(command)
                        .doesNotContainIgnoringCase(key)
                        .doesNotContain(new BigInteger(key, 16).toString());
            }
        }
    }

    @Test
    void everySegmentOfAResponseNamesItsRequestButNoAckDoes() {
        List<String> requests = Run.of("-T", "fields", "-e", "transaction.request_frame", "samples/sa-queries.pcap")
                .output()
                .lines()
                .toList();
        assertThat(requests.subList(28, 37)).containsExactly("", "29", "", "31", "", "31", "31", "31", "");
    }

    @Test
    void aResponseIsTimedFromTheLastAttempt() {
        Header get = Wire.madHeader(4, 1, 0x12, 1);
        byte[] capture = new Subnet()
                .send(1, 2, get, new byte[0])
                .waitMillis(100)
                .send(1, 2, get, new byte[0])
                .waitMillis(3)
                .send(2, 1, get.set(Mad.METHOD, 0x81), new byte[0])
                .bytes();
        assertThat(Run.piped(capture, "--json", "-").out().lines().toList().get(2))
                .contains("\"transaction\":{\"request_frame\":2,\"attempts\":2,\"time\":0.003001000}");
    }
}
