package org.ibscope.cli.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.ibscope.analysis.audit.Audit;
import org.ibscope.analysis.audit.Report;
import org.ibscope.analysis.audit.Toolkit;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.testing.Subnet;
import org.ibscope.cli.Run;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Dcb;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class HtmlReportTest {
    private static final String LOSSY = "samples/view-reference.pcap";
    private static final String HOSTILE = "<img src=x>\"&<script>";
    private static final int TWO_MB = 2_000_000;

    @TempDir
    Path folder;

    private String out() {
        return folder.resolve("report.html").toString();
    }

    private String page(String capture) throws IOException {
        Run.of("audit", "--html", out(), capture).output();
        return Files.readString(Path.of(out()));
    }

    private String page(byte[] capture) throws IOException {
        Run.piped(capture, "audit", "--html", out(), "-").output();
        return Files.readString(Path.of(out()));
    }

    /** The words that a reader sees. */
    private static String words(String page) {
        return Pattern.compile("&#(\\d+);")
                .matcher(page.replaceAll("<[^>]*>", " ").replaceAll("\\s+", " "))
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1)))));
    }

    @Test
    void itSaysAllThatTheOtherReportsSay() throws IOException {
        String words = words(page(LOSSY));

        for (JsonNode finding :
                Run.of("audit", "--json", LOSSY).json().getFirst().get("findings")) {
            assertThat(words)
                    .contains(
                            finding.get("rule").asString(),
                            finding.get("message").asString(),
                            finding.get("fix").asString());
            finding.get("evidence").forEach(line -> assertThat(words).contains(line.asString()));
        }
        String text = Run.of("audit", LOSSY).output();
        assertThat(text.lines()
                        .filter(line -> line.matches("Verdict.*| +106 .*"))
                        .map(line -> line.replaceAll(" +", " ")))
                .hasSize(2)
                .allMatch(words::contains);
        assertThat(Run.of("audit", "--html", out(), LOSSY).output()).isEqualTo(text);
    }

    @Test
    void aLossIsChartedAndPlottedAndAHealthyCaptureIsNot() throws IOException {
        assertThat(page(LOSSY))
                .contains(
                        "DSCP 26, PCP 3",
                        "class=\"bars nak\"",
                        "class=\"marks nak\"",
                        "class=\"marks resend\"",
                        "Time 0 is frame 180,")
                .doesNotContain("Topology");
        assertThat(page("samples/qos-consistent.pcap"))
                .contains("Throughput by class", "no NAKs")
                .doesNotContain("class=\"marks");
    }

    @Test
    void theTopologyMarksWhatTheAuditFinds() throws IOException {
        assertThat(page("samples/fault-degraded-link.pcap"))
                .containsPattern("wire slow[^>]*><title>sw1 port 4 - sw2 port 4 \\(1xQDR\\)");
        assertThat(page("samples/sweep-large.pcap.zst"))
                .contains(">spine6<", ">18 hosts<")
                .doesNotContain("wire slow", "Not every node");
    }

    @Test
    void itHoldsNoKeyAndNoPayload() throws IOException {
        assertThat(page("samples/fault-keys.pcap"))
                .contains("Findings")
                .doesNotContain("1122334455667788", "a1a2a3a4a5a6a7a8", "b1b2b3b4b5b6b7b8");
        assertThat(new String(Captures.sample("rping-ipv4.pcap"), StandardCharsets.ISO_8859_1))
                .contains("rdma-ping-0");
        assertThat(page("samples/rping-ipv4.pcap")).doesNotContain("rdma-ping");
    }

    @Test
    void aCaptureWithNoFramesOrOneStillHasAVerdict() throws IOException {
        assertThat(page(Pcap.ethernet().bytes())).contains("Verdict").doesNotContain("<svg");
        assertThat(page(Pcap.ethernet().add(Dcb.pause(1, 9)).bytes()))
                .contains("Verdict")
                .doesNotContain("<svg");
    }

    @Test
    void aLargeFabricWithTheLongestNamesIsCutToFit() throws IOException {
        assertThat(page(hugeFabric()))
                .contains("Not every node and link is drawn")
                .hasSizeLessThan(TWO_MB / 3);
    }

    /** 119 switches of 8 hosts each, all of whose names need escaping throughout. */
    private static byte[] hugeFabric() {
        byte[] name = "\"".repeat(64).getBytes(UTF_8);
        Subnet subnet = new Subnet().adapter("0", 0x10).directed("0,1", 0x11, 0, Subnet.nodeInfo(2, 120, 0x50, 1));
        for (int leaf = 2; leaf <= 120; leaf++) {
            String route = "0,1," + leaf;
            subnet.directed(route, 0x11, 0, Subnet.nodeInfo(2, 9, 1000L * leaf, 9))
                    .directed(route, 0x10, 0, name);
            for (int host = 1; host <= 8; host++) {
                subnet.adapter(route + "," + host, 1000L * leaf + 2L * host)
                        .directed(route + "," + host, 0x10, 0, name);
            }
        }
        return subnet.bytes();
    }

    @Test
    void anyNumberOfFindingsAndFilesFits() throws IOException {
        Audit audit = new Audit(Toolkit.load());
        HtmlReport html = new HtmlReport(audit);
        Report real = audit.run("\"".repeat(1000), Captures.open(Captures.sample("view-reference.pcap")));
        String wordy = "→".repeat(150);
        List<Finding> findings = IntStream.range(0, 20_000)
                .mapToObj(i -> new Finding(
                        "rule" + i % 80,
                        Severity.ERROR,
                        1,
                        List.of(1L),
                        0,
                        wordy,
                        List.of(wordy),
                        wordy,
                        List.of(),
                        List.of()))
                .toList();

        String page = html.render(
                Report.of(Collections.nCopies(500, real.captures().getFirst()), findings, real.classes(), Policy.NONE));
        assertThat(page)
                .hasSizeLessThan(TWO_MB)
                .contains("id=\"error-rule79\"", "more of rule79 in --json")
                .endsWith("</html>\n");
    }

    @Test
    void aFolderGivesOnePageThatChartsItsMostEventfulCaptures() throws IOException {
        for (String sample : List.of(
                "qos-consistent",
                "rping-ipv4",
                "rping-ipv6",
                "srp",
                "view-reference",
                "qos-remark-midflow",
                "qos-remark-midflow-at-b")) {
            Files.copy(Path.of("samples", sample + ".pcap"), folder.resolve(sample + ".pcap"));
        }

        String page = page(folder.toString());
        assertThat(words(page))
                .contains(
                        "7 captures",
                        "Over time view-reference.pcap",
                        "frame 180 of view-reference.pcap",
                        "Between capture points",
                        "share 1 connection");
        assertThat(page.split("<b>Throughput by class", -1)).hasSize(4 + 1);
        assertThat(Run.of("audit", "--html", folder + "/srp.pcap", folder.toString())
                        .status())
                .isEqualTo(2);
        assertThat(folder.resolve("srp.pcap")).hasSameBinaryContentAs(Path.of("samples/srp.pcap"));
    }

    @Test
    void noCaptureOrInputIsOverwritten() throws IOException {
        Path capture = Files.copy(Path.of(LOSSY), folder.resolve("a.pcap"));
        Path link = Files.createSymbolicLink(folder.resolve("link.html"), capture);
        Path policy = Files.writeString(
                folder.resolve("policy.yaml"),
                Run.of("policy", "samples/qos-consistent.pcap").out());

        assertThat(List.of(
                        Run.of("audit", "--html", capture.toString(), capture.toString()),
                        Run.of("audit", "--html", link.toString(), capture.toString()),
                        Run.of("audit", "--html", capture.toString(), LOSSY),
                        Run.of("audit", "--html", policy.toString(), "--policy", policy.toString(), LOSSY)))
                .allMatch(run -> run.status() == 2 && run.err().contains("this is a capture or an input"));
        assertThat(capture).hasSameBinaryContentAs(Path.of(LOSSY));
        assertThat(policy).content().doesNotContain("<html");
    }

    @Test
    void aWrongNameIsRefusedBeforeTheReadAndAFailedAuditLeavesTheOldPage() throws IOException {
        Run run = Run.of("audit", "--html", folder + "/gone/report.html", LOSSY);
        assertThat(run.err()).endsWith("gone/report.html: no such folder\n");
        assertThat(run.out()).isEmpty();

        String old = page(LOSSY);
        assertThat(Run.of("audit", "--html", out(), "missing.pcap").status()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("report.html");
        assertThat(Path.of(out())).content().isEqualTo(old);
    }

    @Test
    void aCutFileGivesAPageThatSaysSo() throws IOException {
        byte[] whole = Captures.sample("view-reference.pcap");
        assertThat(Run.piped(Arrays.copyOf(whole, whole.length - 10), "audit", "--html", out(), "-")
                        .status())
                .isEqualTo(2);
        assertThat(Path.of(out())).content().contains("277 frames", "not read to its end", "transport.loss");
    }

    @Test
    void aBrowserAppliesTheStyleAndTakesNamesAsText() throws IOException {
        Programs.require("chromium");
        byte[] capture = Subnet.small()
                .directed("0,1,2", 0x10, 0, HOSTILE.getBytes(UTF_8))
                .bytes();
        page(Files.write(folder.resolve(HOSTILE), capture).toString());
        Path picture = folder.resolve("page.png");
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--window-size=1000,1400",
                "--screenshot=" + picture,
                "--dump-dom",
                Path.of(out()).toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }

        assertThat(Programs.text(command.toArray(String[]::new)))
                .contains("default-src 'none'", "<title>&lt;img src=x&gt;\"&amp;&lt;script&gt;</title>")
                .doesNotContain("<img", "<script", "url(", "http:", "https:");
        // A switch has this colour only if the policy's hash admits the stylesheet.
        BufferedImage image = ImageIO.read(picture.toFile());
        assertThat(Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                        .filter(pixel -> pixel == 0xFF27496D)
                        .count())
                .isGreaterThan(1000);
    }
}
