package org.ibscope.analysis.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibscope.analysis.testing.Audits.fires;
import static org.ibscope.analysis.testing.Audits.silent;
import static org.ibscope.dissect.model.Severity.ERROR;
import static org.ibscope.dissect.model.Severity.NOTE;
import static org.ibscope.dissect.model.Severity.WARNING;

import java.util.List;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.testing.Audits;
import org.ibscope.analysis.testing.Talk;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;

/** The rules about NAKs and resends. The samples are Soft-RoCE recordings with known faults. */
class RecoveryRulesTest {
    private static Talk talk() {
        return new Talk().send(1).ack(1);
    }

    private static List<String> rules(Talk talk) {
        return Audits.alarms(talk.bytes()).stream().map(Finding::rule).toList();
    }

    @Test
    void threeDroppedWritesAreThreeLossesBeyondTheTap() {
        Finding finding = fires("transport.loss", WARNING, Captures.sample("loss-write-3.pcap"));
        assertThat(finding.message()).startsWith("3 losses on 192.0.2.1 → 192.0.2.2 QP 0x81 cost 8 resent packets");
        assertThat(finding.frames()).containsExactly(21L, 55L, 89L);
        assertThat(finding.evidence().getFirst()).startsWith("3 lost between the capture point and 192.0.2.2");
    }

    @Test
    void aNakAfterAGapIsLossBeforeTheTapAndAnAckIsNone() {
        assertThat(fires(
                                "transport.loss",
                                WARNING,
                                talk().send(3).nak(2).send(2, 3).ack(3).bytes())
                        .evidence()
                        .getFirst())
                .startsWith("1 lost between 192.0.2.1 and the capture point");
        assertThat(rules(talk().send(3).ack(3))).isEmpty();
    }

    @Test
    void aReadAskedForAgainIsLossAndAGapInItsResponseAloneIsNone() {
        Talk talk = talk().request(Wire.READ_REQUEST, 2, 3072)
                .respond(Talk.READ_FIRST, 2, 1024)
                .respond(Talk.READ_LAST, 4, 1024);
        assertThat(rules(talk)).isEmpty();
        talk.request(Wire.READ_REQUEST, 3, 2048)
                .respond(Talk.READ_FIRST, 3, 1024)
                .respond(Talk.READ_LAST, 4, 1024);
        assertThat(rules(talk)).containsExactly("transport.loss");
    }

    @Test
    void aResendAfterSilenceIsATimeoutAndOneAtOnceIsACopy() {
        Finding finding = fires(
                "transport.timeout",
                WARNING,
                talk().send(2).waitMillis(67).send(2).ack(2).bytes());
        assertThat(finding.nanosLost()).isEqualTo(67_001_000);
        assertThat(rules(talk().send(2, 2).ack(2))).isEmpty();
    }

    @Test
    void aLostAckIsPlacedBetweenTheTapAndTheRequester() {
        Finding finding = fires("transport.timeout", WARNING, Captures.sample("loss-ack-at-b.pcap"));
        assertThat(finding.evidence().getFirst()).startsWith("1 lost between the capture point and 192.0.2.1");
    }

    @Test
    void reorderingIsAWarningOnlyIfItDrawsANak() {
        byte[] recorded = Captures.sample("reorder-at-b.pcap");
        assertThat(fires("transport.reordered", WARNING, recorded).count()).isEqualTo(2);
        silent("transport.loss", recorded);
        fires("transport.reordered", NOTE, talk().send(3, 2).ack(3).bytes());
        silent("transport.reordered", talk().send(3).nak(2).send(2, 3).ack(3).bytes());
    }

    @Test
    void timerCodeZeroIsTheLongestWait() {
        Finding finding = fires(
                "transport.rnr",
                WARNING,
                talk().send(2).answer(2, 0x20).waitMillis(655).send(2).ack(2).bytes());
        assertThat(finding.message())
                .isEqualTo(
                        "1 receiver-not-ready NAK stalled 192.0.2.1 → 192.0.2.2 QP 0x81 for 655 ms. Timer code 0 means 655 ms, not 0.");
    }

    @Test
    void aShortWaitForAReceiveIsANoteAndTheSequenceNakAfterItIsNoLoss() {
        Talk talk = talk().send(2, 3)
                .answer(2, 0x2C)
                .nak(2)
                .waitMillis(1)
                .send(2, 3)
                .ack(3);
        fires("transport.rnr", NOTE, talk.bytes());
        assertThat(rules(talk)).isEmpty();
    }

    @Test
    void aFatalNakNamesItsRequest() {
        Talk talk = talk().request(Wire.WRITE_ONLY, 2, 512);
        assertThat(fires("transport.fatal-nak", ERROR, talk.answer(2, 0x62).bytes())
                        .message())
                .endsWith("refused a WRITE of 512 bytes at 0x7f0000001000 with R_Key 0x1234.");
        silent("transport.fatal-nak", talk().send(3).nak(2).bytes());
    }

    @Test
    void resendsThatNothingAnswersAreNoResponse() {
        Talk talk = talk().send(2).waitMillis(67).send(2);
        assertThat(rules(talk)).containsExactly("transport.timeout");
        assertThat(rules(talk.waitMillis(67).send(2))).containsExactly("transport.no-response");
        assertThat(rules(talk.ack(2))).containsExactly("transport.timeout");
    }

    @Test
    void aOneWayCaptureCannotShowThatNothingAnswered() {
        assertThat(rules(
                        new Talk().send(1).waitMillis(67).send(1).waitMillis(67).send(1)))
                .containsExactly("transport.timeout");
    }

    @Test
    void startingOverAfterEveryNakIsALivelockUntilItGetsThrough() {
        Talk talk = talk();
        for (int attempt = 0; attempt < 4; attempt++) {
            talk.request(Wire.WRITE_FIRST, 2, 1024)
                    .request(Wire.WRITE_LAST, 4, 1024)
                    .nak(3);
        }
        assertThat(rules(talk)).containsExactly("transport.livelock");
        talk.request(Wire.WRITE_FIRST, 2, 1024)
                .request(Wire.WRITE_MIDDLE, 3, 1024)
                .request(Wire.WRITE_LAST, 4, 1024)
                .ack(4);
        assertThat(rules(talk)).containsExactly("transport.loss");
    }

    @Test
    void largePacketsThatNeverArriveAreABlackHole() {
        Finding finding = fires("transport.mtu-black-hole", ERROR, Captures.sample("mtu-blackhole.pcap"));
        assertThat(finding.message()).contains("4,096 bytes", "904 bytes");
        assertThat(finding.commands()).containsExactly("ping -M do -s 4132 192.0.2.2");
    }

    @Test
    void aPathThatOnceCarriedLargePacketsIsNoBlackHole() {
        Talk fresh = talk();
        Talk proven = new Talk().request(Wire.WRITE_ONLY, 1, 4096).ack(1);
        for (int attempt = 0; attempt < 3; attempt++) {
            fresh.request(Wire.WRITE_ONLY, 2, 4096).waitMillis(67);
            proven.request(Wire.WRITE_ONLY, 2, 4096).waitMillis(67);
        }
        assertThat(rules(fresh)).containsExactly("transport.mtu-black-hole");
        assertThat(rules(proven)).containsExactly("transport.no-response");
    }

    @Test
    void manyPairsOfHostsShareOneFinding() {
        Pcap file = Pcap.ethernet();
        for (int host = 2; host < 50; host++) {
            file.add(Route.of(host, 1).roce(Wire.bth(Wire.ACK, 7, 5), Wire.aeth(0x60, 0)));
        }
        Finding finding = fires("transport.loss", WARNING, file.bytes());
        assertThat(finding.message()).startsWith("48 losses on 48 connections from 192.0.2.1 to 48 hosts");
        assertThat(finding.evidence()).hasSizeLessThan(10);
    }
}
