package org.ibscope.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ibscope.analysis.testing.Folder;
import org.ibscope.cli.Run;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class AuditTest {
    private static final String AT_A = "samples/qos-remark-midflow.pcap";
    private static final String AT_B = "samples/qos-remark-midflow-at-b.pcap";

    @TempDir
    Path path;

    private static JsonNode json(String... args) {
        return Run.of(Stream.concat(Stream.of("audit", "--json"), Stream.of(args))
                        .toArray(String[]::new))
                .json()
                .getFirst();
    }

    private static List<String> rules(JsonNode report) {
        return report.get("findings")
                .valueStream()
                .map(finding -> finding.get("rule").asString())
                .toList();
    }

    @Test
    void theTextPlacesARewriteAndNamesTheFileOfEachFrame() {
        assertThat(Run.of("audit", AT_A, AT_B).output())
                .contains(
                        "In samples/\n",
                        "Verdict: 1 warning\n",
                        "qos-remark-midflow.pcap and qos-remark-midflow-at-b.pcap share 1 connection.",
                        "On the way to qos-remark-midflow-at-b.pcap: DSCP 26 became 10 on 40 packets",
                        "Frames: 61, 62, 63, 64, 66, 67, 68, 69, ... in qos-remark-midflow-at-b.pcap");
    }

    @Test
    void soDoesTheJson() {
        JsonNode report = json(AT_A, AT_B, "./" + AT_A);
        assertThat(report.get("captures")).hasSize(2);
        assertThat(report.at("/findings/0/file").asString()).isEqualTo(AT_B);
        assertThat(report.at("/findings/0/frames/0").asInt()).isEqualTo(61);
        assertThat(report.at("/findings/0/places/1/file").asString()).isEqualTo(AT_A);
        assertThat(report.at("/comparisons/0/changes/0/kind").asString()).isEqualTo("remarked");
    }

    @Test
    void findingsAcrossCapturesCanFailBeIgnoredAndBeAccepted() throws IOException {
        Path policy = Files.writeString(
                path.resolve("p.yaml"), "version: 1\naccept:\n  - rule: qos.remarked\n    reason: edge policy\n");
        assertThat(Run.of("audit", "--fail-on", "warning", AT_A, AT_B).status()).isOne();
        assertThat(rules(json("--ignore", "qos.remarked", AT_A, AT_B))).isEmpty();
        assertThat(Run.of("audit", "--fail-on", "warning", "--policy", policy.toString(), AT_A, AT_B)
                        .output())
                .contains("qos.remarked (1 finding): edge policy");
        assertThat(Run.of("rules").output()).contains("qos.odd-host");
    }

    @Test
    void aFolderMayHoldOtherFiles() {
        new Folder(path)
                .with("deep/er/noext", Captures.sample("rping-ipv4.pcap"))
                .with("notes.txt", "a note".getBytes(UTF_8))
                .with("plot.png", Captures.hex("89504e470d0a1a0a"))
                .with("empty", new byte[0])
                .with("._x.pcap", new byte[9]);
        assertThat(Run.of("audit", path.toString()).output())
                .contains("noext: ", "Skipped 3 files that are no captures.");
    }

    @Test
    void anUnreadableFileIsReportedAndOutranksTheFindingsOfTheRest() {
        new Folder(path).with("broken.pcap", "not this".getBytes(UTF_8));
        Run run = Run.of("audit", "--fail-on", "warning", path.toString(), "pom.xml", "missing", AT_B);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).contains("qos.remarked", "Could not read ");
        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("broken.pcap: this is text"),
                        line -> assertThat(line).contains("pom.xml: this is text"),
                        line -> assertThat(line).endsWith("missing: no such file"));
    }

    @Test
    void aFolderWithNoCaptureIsNoCleanBill() {
        assertThat(Run.of("audit", path.toString()))
                .isEqualTo(new Run(2, "", "ibscope: there is no capture in " + path + "\n"));
    }

    @Test
    void standardInputMayBeOneOfMany() {
        assertThat(Run.piped(Captures.sample("qos-remark-midflow.pcap"), "audit", "-", AT_B)
                        .output())
                .contains("share 1 connection");
    }

    @Test
    void theReportOfManyCapturesIsAlwaysTheSameAndItsVerdictFitsAScreen() {
        String report = Run.of("audit", "samples").output();
        assertThat(Run.of("audit", "samples").output()).isEqualTo(report);
        assertThat(report.substring(0, report.indexOf("Between capture points")).lines())
                .hasSizeLessThan(24);
    }

    @Test
    void aFilterSelectsFindingsByTheirFramesWhileTheRulesSeeAll() {
        String file = "samples/view-reference.pcap";
        JsonNode naks = json("-Y", "bth.opcode == 17 && aeth.syndrome == 0x60", file);
        assertThat(rules(naks)).containsExactly("transport.loss");
        assertThat(naks.at("/findings/0")).isEqualTo(json(file).at("/findings/0"));
        assertThat(naks.get("hidden").asInt()).isEqualTo(rules(json(file)).size() - 1);
        assertThat(Run.of("audit", "--fail-on", "note", "-Y", "ip.addr == 203.0.113.9", file)
                        .output())
                .contains("nothing wrong matches; the filter hides");
    }

    @Test
    void aFilterFindsAnEventPastTheFirstFewInAnyCapture() {
        Pcap cut = Pcap.ethernet().snap(60);
        for (int psn = 0; psn < 20_000; psn++) {
            cut.add(Route.of(1, 2).roce(Wire.bth(Wire.SEND_ONLY, 0x81, psn), new byte[64]));
        }
        new Folder(path).with("cut.pcap", cut).withSamples("rping-ipv4.pcap");
        JsonNode report = json("-Y", "bth.psn == 15000", path.toString());
        assertThat(rules(report)).containsExactly("capture.truncated");
        assertThat(report.at("/findings/0/frames/8").asInt()).isEqualTo(15_001);
    }

    @Test
    void aFilterMayTestFindingsButOnlyBesideFrames() {
        assertThat(rules(json(
                        "-Y",
                        "finding.rule == \"qos.remarked\" && ip.src == 192.0.2.1",
                        AT_A,
                        AT_B,
                        "samples/loss-ack.pcap")))
                .containsExactly("qos.remarked");
        Run mixed = Run.of("audit", "-Y", "finding.rule == \"qos.remarked\" || udp", AT_A);
        assertThat(mixed.status()).isEqualTo(2);
        assertThat(mixed.err()).contains("only && can join");
    }
}
