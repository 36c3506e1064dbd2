package org.ibscope.analysis.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.ibscope.analysis.audit.CaptureSummary;
import org.ibscope.analysis.audit.Report;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.testing.Folder;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RotationTest {
    private static final long SECOND = 1_000_000_000L;
    private static final Route OUT = Route.of(1, 2);

    @TempDir
    Path path;

    /** Ten acknowledged SENDs of one connection, a tenth of a second apart, from so many seconds on. */
    private static Pcap part(int index, long startNanos) {
        Pcap pcap = Pcap.ethernet().pause(startNanos);
        for (int psn = 10 * index; psn < 10 * index + 10; psn++) {
            pcap.add(send(psn), OUT.back().roce(Wire.bth(Wire.ACK, 0x11, psn), Wire.aeth(0, psn)))
                    .pause(SECOND / 10 - 2000);
        }
        return pcap;
    }

    private static byte[] send(int psn) {
        return OUT.roce(Wire.bth(Wire.SEND_ONLY, 0x81, psn), new byte[8]);
    }

    private Folder consecutive(String names) throws IOException {
        Folder folder = new Folder(path);
        int index = 0;
        for (String name : names.split(" ", -1)) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            try (OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(file) : file) {
                part(index, index * SECOND).drainTo(out);
            }
            folder.with(name, file.toByteArray());
            index++;
        }
        return folder;
    }

    private static List<String> captures(Report report) {
        return report.captures().stream()
                .map(capture -> capture.parts().stream()
                        .map(part -> Folder.name(part.file()))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x.pcap x.pcap1 x.pcap2",
                "x.pcap9 x.pcap10 x.pcap11",
                "host1.pcap02 host1.pcap00 host1.pcap01",
                "x.pcap.gz x.pcap1.gz x.pcap2",
                "trace trace1 trace2",
                "x_00001_20231114221320.pcapng x_00002_20231114221321.pcapng",
                "x_20231114221320_00007.pcapng x_20231114221321_00008.pcapng",
                "h1-2023-11-14_22:13:20.pcap h1-2023-11-14_22:13:21.pcap",
                "x-235959.pcap x-000000.pcap",
                "1700000000.pcap 1700000001.pcap",
                "x-20231114-221320.pcap x-20231114-221320.pcap1 x-20231114-221322.pcap"
            })
    void aSniffersFilesAreOneCapture(String names) throws IOException {
        Report report = consecutive(names).audit();
        assertThat(captures(report)).containsExactly(names);
        assertThat(report.findings()).isEmpty();
        assertThat(report.classes().rows())
                .extracting(row -> row.getValue().connections())
                .containsExactly(1L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "host1.pcap host2.pcap",
                "host.pcap host1.pcap",
                "node0 node1 node2",
                "10.0.10.11.pcap 10.0.10.12.pcap",
                "ip-10-10-20-30.pcap ip-10-10-20-31.pcap",
                "h1-20231114-221320.pcap h2-20231114-221321.pcap",
                "a/x.pcap b/x.pcap1",
                "x.pcap1 x.pcap3"
            })
    void otherNamesAreSeparateCapturesEvenIfTheirTimesFit(String names) throws IOException {
        assertThat(consecutive(names).audit().captures()).hasSize(names.split(" ", -1).length);
    }

    @ParameterizedTest
    @ValueSource(longs = {SECOND / 2, 3600 * SECOND})
    void fittingNamesAreSeparateCapturesIfTheirTimesOverlapOrLieApart(long secondStart) {
        assertThat(captures(new Folder(path)
                        .with("x.pcap", part(0, 0))
                        .with("x.pcap1", part(1, secondStart))
                        .audit()))
                .containsExactly("x.pcap", "x.pcap1");
    }

    @Test
    void aFileInWhichNothingCameIsPartOfTheCapture() {
        Report report = new Folder(path)
                .with("x_00001_20231114221320.pcap", part(0, 0))
                .with("x_00002_20231114221321.pcap", Pcap.ethernet())
                .with("x_00003_20231114221322.pcap", part(1, 2 * SECOND))
                .audit();
        assertThat(report.captures())
                .singleElement()
                .satisfies(capture -> assertThat(capture.parts()).hasSize(3));
        assertThat(report.findings()).isEmpty();
    }

    @Test
    void framesAreNumberedAsTheirOwnFileNumbersThem() {
        Pcap second = Pcap.ethernet()
                .pause(SECOND)
                .add(send(11), OUT.back().roce(Wire.bth(Wire.ACK, 0x11, 10), Wire.aeth(0x60, 10)), send(10), send(11));
        Finding loss = new Folder(path)
                .with("x.pcap", part(0, 0))
                .with("x.pcap1", second)
                .audit()
                .findings()
                .getFirst();
        String file = path.resolve("x.pcap1").toString();
        assertThat(loss.places()).containsExactly(new Finding.Place(file, List.of(2L)));
        assertThat(loss.evidence()).anyMatch(line -> line.contains("frame 2 of " + file));
    }

    @Test
    void damageInOneFileLosesNoOther() throws IOException {
        byte[] whole = part(1, SECOND).bytes();
        Report report = consecutive("x.pcap x.pcap1 x.pcap2")
                .with("x.pcap1", Arrays.copyOf(whole, whole.length - 5))
                .audit();
        assertThat(captures(report)).containsExactly("x.pcap x.pcap1", "x.pcap2");
        assertThat(report.captures()).extracting(CaptureSummary::frames).containsExactly(39L, 20L);
        assertThat(report.captures().getFirst().problem()).contains("after frame 19");
    }
}
