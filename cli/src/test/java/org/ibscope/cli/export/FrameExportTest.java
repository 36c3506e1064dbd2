package org.ibscope.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.ibscope.capture.LinkType;
import org.ibscope.capture.PcapngWriter;
import org.ibscope.cli.Run;
import org.ibscope.cli.command.Commands;
import org.ibscope.cli.term.Console;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Programs;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrameExportTest {
    private static final String OVERFLOW = "samples/ib-rds-tos-overflow.pcap";
    private static final String RPING = "samples/rping-ipv4.pcap";

    @TempDir
    Path folder;

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    @Test
    void wiresharkShowsTheFindingsOfTheChosenFrames() {
        assertThat(Run.of("-Y", "finding.rule == qos.sl-overflow", "-w", file("out"), OVERFLOW)
                        .output())
                .isEmpty();

        assertThat(Programs.text(
                        "tshark",
                        "-r",
                        file("out"),
                        "-T",
                        "fields",
                        "-e",
                        "frame.time_epoch",
                        "-e",
                        "frame.len",
                        "-e",
                        "frame.comment"))
                .isEqualTo(
                        "1700000000.000830000\t290\twarning qos.sl-overflow: RDS TOS 18 does not fit the 4 bits of an SL, and travels as SL 2\n");
    }

    @Test
    void theSniffersDropsSurvive() throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve("in"))) {
            byte[] frame = Route.of(1, 2).roce(Wire.bth(Wire.SEND_ONLY, 7, 1), new byte[4]);
            PcapngWriter writer = new PcapngWriter(out);
            writer.frame(frame, 0, frame.length, frame.length, 1, LinkType.ETHERNET, 0);
            writer.finish(37);
        }

        Run.of("-w", file("out"), file("in")).output();

        assertThat(Run.of("audit", file("out")).output()).contains("the sniffer dropped 37");
    }

    @Test
    void bytesLengthsTimesAndLinkTypesSurvive() throws IOException {
        byte[] cut = Pcap.ethernet()
                .snap(61)
                .add(Route.of(1, 2).roce(Wire.bth(Wire.SEND_ONLY, 7, 1), new byte[256]))
                .bytes();
        Files.write(folder.resolve("cut"), cut);
        Programs.run("mergecap", "-a", "-w", file("in"), RPING, OVERFLOW, file("cut"));

        String shown = Run.of("--json", "-x", "-w", file("out"), file("in")).output();

        assertThat(Run.of("--json", "-x", file("out")).output())
                .isEqualTo(shown)
                .isNotEmpty();
    }

    @Test
    void theInputIsNeverOverwritten() throws IOException {
        Path input = Files.copy(Path.of(RPING), folder.resolve("in"));
        Files.createSymbolicLink(folder.resolve("link"), input);

        Run run = Run.of("-w", file("link"), file("in"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("the capture that is being read");
        assertThat(input).hasSameBinaryContentAs(Path.of(RPING));
    }

    @Test
    void aFailedRunLeavesTheOldFileAndNothingElse() throws IOException {
        Path old = Files.writeString(folder.resolve("out"), "good");
        OutputStream full = OutputStream.nullOutputStream();
        full.close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                InputStream.nullInputStream(), full, new PrintStream(err, true, UTF_8), false, false, Map.of());

        assertThat(Commands.run(console, "-P", "-w", file("out"), RPING)).isEqualTo(2);
        assertThat(Run.of("-w", file("out"), file("missing")).status()).isEqualTo(2);

        assertThat(err.toString(UTF_8)).contains("was not written");
        assertThat(old).hasContent("good");
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    @Test
    void theFramesBeforeDamageAreWritten() {
        byte[] whole = Captures.sample("rping-ipv4.pcap");

        assertThat(Run.piped(Arrays.copyOf(whole, whole.length - 1), "-w", file("out"), "-")
                        .status())
                .isEqualTo(2);

        assertThat(Run.of(file("out")).output()).hasLineCount(64);
    }

    @Test
    void noMatchGivesAnEmptyCapture() {
        Run.of("-Y", "lrh", "-w", file("out"), RPING).output();

        assertThat(Programs.text("tshark", "-r", file("out"))).isEmpty();
        assertThat(Run.of(file("out")).output()).isEmpty();
    }
}
