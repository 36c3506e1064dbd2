package org.ibscope.analysis.points;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.assertj.core.groups.Tuple;
import org.ibscope.analysis.audit.Report;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.qos.summary.ClassCounts;
import org.ibscope.analysis.testing.Folder;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The recorded pairs were taken at both ends of a link whose faults were logged, which gives the expected figures. */
class CapturePointsTest {
    private static final long HOUR = 3_600_000_000_000L;
    private static final Route OUT = Route.of(1, 2);

    @TempDir
    Path path;

    private Report pair(String name) {
        return new Folder(path)
                .with("a.pcap", Captures.sample(name + ".pcap"))
                .with("b.pcap", Captures.sample(name + "-at-b.pcap"))
                .audit();
    }

    private Report audit(Pcap a, Pcap b) {
        return new Folder(path).with("a.pcap", a).with("b.pcap", b).audit();
    }

    private static List<String> changes(Report report) {
        return report.comparisons().stream()
                .flatMap(pair -> pair.differences().stream())
                .map(change -> change.packets() + " " + change.kind() + " after "
                        + Folder.name(change.from()).charAt(0))
                .sorted()
                .toList();
    }

    private static long connections(Report report) {
        return report.classes().classes().values().stream()
                .mapToLong(ClassCounts::connections)
                .sum();
    }

    @ParameterizedTest
    @CsvSource({
        "qos-remark-midflow, 40 remarked after a, qos.remarked",
        "qos-bleached-dscp, 10 remarked after a + 10 remarked after b, qos.remarked",
        "qos-bleached-ecn, 10 ecn-erased after a + 10 ecn-erased after b, qos.ecn-erased",
        "loss-ack, 1 lost after b, transport.timeout",
        "loss-read-response, 1 lost after b, transport.loss",
        "loss-tail-timeout, 1 lost after a, transport.timeout",
        "retry-exceeded, 4 lost after a, transport.no-response",
        "mtu-blackhole, 4 lost after a, transport.mtu-black-hole",
        "reorder, 2 reordered after a, transport.reordered",
        "cm-rtu-lost, 1 lost after a, cm.retried",
        "corrupt-icrc, 1 damaged after a, packet.bad-icrc + transport.loss"
    })
    void aFaultOfTheLinkIsPlacedBetweenItsEndsAndToldOnce(String name, String expected, String rules) {
        Report report = pair(name);
        assertThat(report.comparisons()).extracting(Comparison::connections).containsExactly(1L);
        assertThat(String.join(" + ", changes(report))).isEqualTo(expected);
        assertThat(Folder.alarms(report)).extracting(Finding::rule).containsExactly(rules.split(" \\+ ", -1));
        assertThat(Folder.alarms(report))
                .last()
                .satisfies(finding -> assertThat(finding.evidence().getFirst()).startsWith("Between "));
    }

    @Test
    void aRewriteNamesItsFramesInBothCapturesAndItsConnectionCountsOnce() {
        Report report = pair("qos-remark-midflow");
        Finding finding = report.findings().getFirst();
        assertThat(finding.message()).startsWith("DSCP 26 is rewritten to 10 on 1 connection, between ");
        assertThat(finding.places())
                .extracting(place ->
                        Folder.name(place.file()) + " " + place.frames().getFirst())
                .containsExactly("b.pcap 61", "a.pcap 61");
        assertThat(connections(report)).isOne();
        assertThat(report.classes().rows())
                .extracting(row -> row.getValue().packets())
                .containsExactly(100L);
    }

    @Test
    void aGapOnUcIsNoAlarm() {
        Report report = pair("loss-uc");
        assertThat(changes(report)).containsExactly("1 missing after a");
        assertThat(Folder.alarms(report)).isEmpty();
    }

    /** SENDs with their ACKs, which come so long after them. A negative PSN is left out, as a sniffer would. */
    private static Pcap sends(Pcap pcap, Route route, long ackNanos, IntStream psns) {
        psns.forEach(psn -> {
            if (psn >= 0) {
                pcap.add(send(route, psn));
            } else {
                pcap.pause(1000);
            }
            pcap.pause(ackNanos)
                    .add(OUT.back().roce(Wire.bth(Wire.ACK, 0x11, Math.abs(psn)), Wire.aeth(0, 1)))
                    .pause(100_000 - ackNanos);
        });
        return pcap;
    }

    private static byte[] send(Route route, int psn) {
        return route.roce(Wire.bth(Wire.SEND_ONLY, 0x81, psn), new byte[8]);
    }

    private static IntStream random(int from, int to) {
        return IntStream.range(0xABC_000 + from, 0xABC_000 + to);
    }

    @ParameterizedTest
    @ValueSource(longs = {-HOUR, 0, HOUR})
    void theOrderOfThePointsDoesNotDependOnTheirClocks(long offset) {
        Report report = audit(
                sends(Pcap.ethernet().pause(offset + 20_000), OUT.tos(2), 1000, random(1500, 5000)),
                sends(Pcap.ethernet().pause(-1500 * 102_000L).snap(60), OUT, 41_000, random(0, 3000)));
        assertThat(report.comparisons().getFirst().differences())
                .singleElement()
                .satisfies(change -> {
                    assertThat(Folder.name(change.from())).isEqualTo("b.pcap");
                    assertThat(change.message()).startsWith("DSCP 26 became 0 ");
                });
        assertThat(report.comparisons().getFirst().clockOffsetNanos()).isCloseTo(-offset, Offset.offset(100_000L));
    }

    @Test
    void whatASnifferDropsIsNotLost() {
        Report report = audit(
                sends(Pcap.ethernet(), OUT, 41_000, random(0, 500)),
                sends(Pcap.ethernet(), OUT, 1000, random(0, 500).map(psn -> psn % 7 == 3 ? -psn : psn)));
        assertThat(connections(report)).isOne();
        assertThat(changes(report)).isEmpty();
        assertThat(Folder.alarms(report)).isEmpty();
    }

    /** PSN 20 is lost beyond both points, or before the second; its sniffer may miss others. */
    private static Pcap withNak(boolean hasPacket, boolean missesOthers) {
        Pcap pcap = sends(
                Pcap.ethernet(),
                OUT,
                1000,
                IntStream.range(1, 20).map(psn -> missesOthers && psn % 4 == 0 ? -psn : psn));
        (hasPacket ? pcap.add(send(OUT, 20)) : pcap)
                .add(send(OUT, 21), OUT.back().roce(Wire.bth(Wire.ACK, 0x11, 20), Wire.aeth(0x60, 1)));
        return sends(pcap, OUT, 1000, IntStream.range(20, 30));
    }

    @Test
    void aLossIsPlacedOnlyIfTheSecondPointLacksThePacketAndItsSnifferIsSound() {
        Report between = audit(withNak(true, false), withNak(false, false));
        assertThat(changes(between)).containsExactly("1 lost after a");
        assertThat(Folder.alarms(between)).extracting(Finding::count).containsExactly(1L);
        assertThat(changes(audit(withNak(true, false), withNak(true, false)))).isEmpty();
        assertThat(changes(audit(withNak(true, false), withNak(false, true)))).isEmpty();
    }

    @Test
    void aSecondRunWithTheSameAddressesQpsAndPsnsIsAnotherConnection() {
        Report scripted = audit(
                sends(Pcap.ethernet(), OUT, 1000, IntStream.range(1, 50)),
                sends(Pcap.ethernet().pause(HOUR), OUT, 1000, IntStream.range(1, 50)));
        assertThat(scripted.comparisons()).isEmpty();
        assertThat(connections(scripted)).isEqualTo(2);

        Report recorded = new Folder(path)
                .with("a.pcap", Captures.sample("qos-remark-midflow.pcap"))
                .with("b.pcap", Captures.sample("mtu-blackhole-at-b.pcap"))
                .audit();
        assertThat(recorded.comparisons()).isEmpty();
    }

    private static IntStream scripted() {
        return IntStream.range(1, 50);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 2_000_000})
    void runsOfAScriptThatAreMarkedDifferentlyWithNoPathBetweenThemAreNoRewrite(long offset) {
        for (Route other : List.of(OUT.tos(2).pcp(3), OUT.pcp(2))) {
            Report report = audit(
                    sends(Pcap.ethernet(), OUT.pcp(3), 1000, scripted()),
                    sends(Pcap.ethernet().pause(offset), other, 1000, scripted()));
            assertThat(report.comparisons()).isEmpty();
            assertThat(report.findings()).extracting(Finding::rule).doesNotContain("qos.remarked");
        }
    }

    @Test
    void aRewriteOfScriptedPacketsIsPlacedIfTheRoundTripShowsThePath() {
        Report report = audit(
                sends(Pcap.ethernet(), OUT, 41_000, scripted()),
                sends(Pcap.ethernet().pause(20_000), OUT.tos(2), 1000, scripted()));
        assertThat(changes(report)).containsExactly("49 remarked after a");
    }

    @Test
    void anotherRequestUnderOnePsnShowsAnotherRunAndAResendDoesNot() {
        Function<byte[], Pcap> endingWith =
                last -> sends(Pcap.ethernet(), OUT, 1000, scripted()).add(last);
        Pcap first = endingWith.apply(send(OUT, 50));
        byte[] write = OUT.roce(Wire.bth(Wire.WRITE_ONLY, 0x81, 50), Wire.reth(8), new byte[8]);
        byte[] longer = OUT.roce(Wire.bth(Wire.SEND_ONLY, 0x81, 50), new byte[12]);
        byte[] resend = OUT.roce(7, Wire.bth(Wire.SEND_ONLY, 0x81, 50), new byte[8]);
        assertThat(connections(audit(first, endingWith.apply(write)))).isEqualTo(2);
        assertThat(connections(audit(first, endingWith.apply(longer)))).isEqualTo(2);
        assertThat(connections(audit(first, endingWith.apply(resend)))).isOne();
    }

    @Test
    void anotherCmRequestInOneTransactionShowsAnotherRun() {
        IntFunction<Pcap> toPort = port -> sends(
                Pcap.ethernet().add(OUT.roce(Wire.cm(Cm.REQ, Wire.req(1, port, 0x11, 1)))), OUT, 1000, scripted());
        assertThat(audit(toPort.apply(4420), toPort.apply(4420)).comparisons()).hasSize(1);
        assertThat(audit(toPort.apply(4420), toPort.apply(4421)).comparisons()).isEmpty();
    }

    @Test
    void capturesThatWereCutAlikeGiveOneNote() {
        Report report = audit(
                sends(Pcap.ethernet().snap(62), OUT, 1000, random(0, 50)),
                sends(Pcap.ethernet().snap(62), OUT, 1000, random(100, 120)));
        assertThat(report.findings())
                .extracting(Finding::rule, Finding::count)
                .containsExactly(Tuple.tuple("capture.truncated", 70L));
    }

    @Test
    void oneConnectionThatShowsHowTheClocksDifferVouchesForAScriptedOne() {
        Pcap a = sends(Pcap.ethernet(), OUT, 1000, IntStream.range(1, 50)).add(send(Route.of(3, 4), 0xABC_000));
        Pcap b = sends(Pcap.ethernet().pause(HOUR), OUT, 1000, IntStream.range(1, 50))
                .add(send(Route.of(3, 4), 0xABC_000));
        assertThat(audit(a, b).comparisons())
                .extracting(Comparison::connections)
                .containsExactly(2L);
    }

    @Test
    void threePointsGiveOneFindingAndOneConnection() {
        Report report = new Folder(path)
                .with("a.pcap", sends(Pcap.ethernet(), OUT, 61_000, random(0, 50)))
                .with("b.pcap", sends(Pcap.ethernet(), OUT.tos(98), 31_000, random(0, 50)))
                .with("c.pcap", sends(Pcap.ethernet(), OUT.tos(98), 1000, random(0, 50)))
                .audit();
        assertThat(Folder.alarms(report))
                .extracting(Finding::rule, Finding::count)
                .containsExactly(Tuple.tuple("qos.remarked", 50L));
        assertThat(connections(report)).isOne();
    }

    @Test
    void theSameFaultAtAnotherTimeAddsUp() {
        Report report = audit(
                sends(Pcap.ethernet(), OUT.tos(2), 1000, random(0, 50)),
                sends(Pcap.ethernet().pause(HOUR), OUT.tos(2), 1000, random(100, 120)));
        assertThat(Folder.alarms(report)).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("qos.asymmetric");
            assertThat(finding.count()).isEqualTo(70);
            assertThat(finding.places()).hasSize(2);
        });
    }
}
