package org.ibscope.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.ibscope.cli.Run;
import org.ibscope.cli.term.Console;
import org.ibscope.cli.term.Style;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Pcap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    private static final String RDS = "samples/rds-tos-vlan.pcap";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "nowhere.pcap | nowhere.pcap: no such file",
                "pom.xml | pom.xml: this is text, not a capture",
                "samples | samples: this is a folder",
                "- | standard input: the file is empty",
                "--bogus x | Unknown option",
                "audti x | did you mean audit?",
                "-n audit x | the command comes first",
                "-V | name a capture file",
                "-c many " + RDS + " | -c: 'many' is not a whole number",
                "-e bth.psn " + RDS + " | -T fields and -e FIELD go together",
                "-T fields -e infiniband.bth.dstqp " + RDS + " | did you mean infiniband.bth.destqp?",
                "-T fields -e bth.psn -E quote=x " + RDS + " | one of d, n, s",
                "audit --tos-map linux=2:16 " + RDS + " | --tos-map: an SL is from 0 to 15, not 16",
                "audit --tos-map linux=2 " + RDS + " | '2' is not PRIORITY:SL",
                "audit --fail-on bad " + RDS + " | not one of note, warning, error",
                "audit --ignore qos.sl-overflw " + RDS + " | did you mean qos.sl-overflow?"
            })
    void aMistakeGetsOneLineAndStatus2(String args, String message) {
        Run run = Run.of(args.split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("ibscope: ").contains(message).hasLineCount(1);
    }

    @Test
    void aFileNameCannotDriveTheTerminal() {
        assertThat(Run.of("a\33[2Jb").err()).contains("a\\x1b[2Jb");
    }

    @Test
    void findingsChangeTheStatusOnlyWhenAsked() {
        assertThat(Run.of("audit", RDS).status()).isZero();
        assertThat(Run.of("audit", "--fail-on", "error", RDS).status()).isZero();
        assertThat(Run.of("audit", "--fail-on", "warning", RDS).status()).isEqualTo(1);
        assertThat(Run.of("audit", "--fail-on", "warning", "--ignore", "qos.*,packet.*", "samples/ib-rds-sl-spill.pcap")
                        .status())
                .isZero();
    }

    @Test
    void aCutFileGivesItsReportThenThePlaceAndStatus2() {
        byte[] file = Captures.sample("rds-tos-vlan.pcap");
        Run run = Run.piped(Arrays.copyOf(file, file.length - 10), "audit", "--json", "--fail-on", "note", "-");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.json().getFirst().at("/captures/0/frames").asInt()).isEqualTo(386);
        assertThat(run.out()).contains("qos.sl-overflow");
        assertThat(run.err()).contains("after frame 386").hasLineCount(1);
    }

    @Test
    void anUnknownLinkTypeIsListedAndNamedOnce() {
        Run run = Run.piped(new Pcap(127).add(new byte[40], new byte[40]).bytes(), "--json", "-");
        assertThat(run.json())
                .hasSize(2)
                .allMatch(frame -> Set.copyOf(frame.propertyNames()).equals(Set.of("frame", "findings")));
        assertThat(run.err())
                .isEqualTo("ibscope: frames of link type 127 (Wi-Fi) are not decoded" + System.lineSeparator());
    }

    @Test
    void aClosedPipeEndsTheProgramQuietlyButAFullDiskDoesNot() {
        assertThat(writingFails("Broken pipe")).isEqualTo("0 ");
        assertThat(writingFails("No space left on device")).startsWith("2 ibscope: cannot write the output: No space");
    }

    @Test
    void aFullHeapGetsOneLineEvenIfALibraryWrapsIt() {

        OutputStream wrapping = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int from, int length) {
                throw new IllegalStateException(new OutOfMemoryError());
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                InputStream.nullInputStream(), wrapping, new PrintStream(err, true, UTF_8), false, false, Map.of());
        assertThat(Commands.run(console, RDS)).isEqualTo(2);
        assertThat(err.toString(UTF_8))
                .startsWith("ibscope: out of memory; allow more")
                .hasLineCount(1);
    }

    private static String writingFails(String message) {
        OutputStream failing = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int from, int length) {
                throw new UncheckedIOException(new IOException(message));
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                InputStream.nullInputStream(), failing, new PrintStream(err, true, UTF_8), false, false, Map.of());
        return Commands.run(console, RDS) + " " + err.toString(UTF_8);
    }

    @Test
    void colourNeedsATerminalAndYieldsToNoColor() {
        BiFunction<Boolean, Map<String, String>, Style> style = (terminal, environment) ->
                new Console(System.in, System.out, System.err, terminal, terminal, environment).style();
        assertThat(style.apply(true, Map.of())).isEqualTo(Style.COLOUR);
        assertThat(style.apply(true, Map.of("NO_COLOR", "1"))).isEqualTo(Style.PLAIN);
        assertThat(style.apply(false, Map.of())).isEqualTo(Style.PLAIN);
    }

    @Test
    void theReferencesFindByEitherName() {
        assertThat(Run.of("fields", "prim_sl").output()).contains("cm.req.primary.sl");
        assertThat(Run.of("fields", "sample.rate").output()).contains(".sflow.samples[].sample.rate");
        assertThat(Run.of("rules", "qos.sl-overflow").output())
                .contains("TOS 18 travels as SL 2", "shown on the frame");
    }
}
