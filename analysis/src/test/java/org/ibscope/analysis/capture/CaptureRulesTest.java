package org.ibscope.analysis.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibscope.analysis.testing.Audits.fires;
import static org.ibscope.analysis.testing.Audits.silent;
import static org.ibscope.dissect.model.Severity.NOTE;
import static org.ibscope.dissect.model.Severity.WARNING;

import org.ibscope.analysis.connection.ConnectionLimit;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.testing.Talk;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;

class CaptureRulesTest {
    @Test
    void aCaptureWithoutRdmaSaysWhatItHolds() {
        Finding finding = fires("capture.no-rdma", WARNING, Captures.sample("iwarp-rping.pcap"));
        assertThat(finding.message()).contains("iWARP");
        assertThat(fires("capture.no-rdma", WARNING, Pcap.ethernet().bytes()).message())
                .isEqualTo("The capture holds no frames.");
        silent("capture.no-rdma", new Talk().send(1).bytes());
    }

    @Test
    void onlyPacketsLongerThanTheSnapLengthAreTruncated() {
        assertThat(fires(
                                "capture.truncated",
                                NOTE,
                                new Talk().snap(96).send(1).ack(1).bytes())
                        .message())
                .startsWith("1 of 2 RDMA packets");
        silent("capture.truncated", new Talk().snap(128).send(1).ack(1).bytes());
    }

    @Test
    void requestsWithNoAnswersAreOneWay() {
        Talk talk = new Talk().send(1, 2, 3);
        fires("capture.one-way", NOTE, talk.bytes());
        silent("capture.one-way", talk.ack(3).bytes());
    }

    @Test
    void aFirstRequestJustBeforeTheEndIsNotOneWay() {
        silent("capture.one-way", new Talk().connect(1, 4).send(1).bytes());
    }

    @Test
    void aLongMessageIsOneWayOnlyOnceAnAnswerIsOverdue() {
        silent("capture.one-way", writes(1, 16).bytes());
        silent("capture.one-way", writes(7, 3).bytes());
        fires("capture.one-way", NOTE, writes(8, 3).bytes());
        fires("capture.one-way", NOTE, writes(1, 1024).bytes());
    }

    private static Talk writes(int messages, int packetsEach) {
        Talk talk = new Talk().connect(0, 4);
        for (int psn = 0; psn < messages * packetsEach; psn++) {
            int place = psn % packetsEach;
            int opcode = place == 0 ? Wire.WRITE_FIRST : place == packetsEach - 1 ? Wire.WRITE_LAST : Wire.WRITE_MIDDLE;
            talk.request(opcode, psn, 1024);
        }
        return talk;
    }

    @Test
    void connectionsThatCmNamedAreNeverUnpaired() {
        Route back = Talk.OUT.back();
        Talk talk = new Talk()
                .connect(1, 4)
                .send(1)
                .cm(back, Cm.REQ, Wire.req(3, 4420, 0x12, 0))
                .cm(Talk.OUT, Cm.REP, Wire.rep(4, 3, 0x82, 1))
                .add(back.roce(Wire.bth(Wire.SEND_ONLY, 0x82, 1), new byte[64]));
        silent("capture.one-way", talk.bytes());
    }

    @Test
    void anAcknowledgedGapIsTheSniffersAndARefusedOneIsNot() {
        assertThat(fires(
                                "capture.missed-packets",
                                NOTE,
                                new Talk().send(1, 5).ack(5).bytes())
                        .count())
                .isEqualTo(3);
        silent(
                "capture.missed-packets",
                new Talk().send(1, 3).nak(2).send(2, 3).ack(3).bytes());
    }

    @Test
    void aReadsPsnsAreNoGap() {
        silent(
                "capture.missed-packets",
                new Talk().request(Wire.READ_REQUEST, 1, 8192).send(9).bytes());
    }

    @Test
    void theSameBytesAreACopyUnlessANakOrASilenceCameBetween() {
        assertThat(fires(
                                "capture.duplicates",
                                NOTE,
                                new Talk().send(1, 1, 2, 2).ack(2).bytes())
                        .frames())
                .containsExactly(2L, 4L);
        silent(
                "capture.duplicates",
                new Talk().send(1, 2).nak(1).send(1, 2).ack(2).bytes());
        silent(
                "capture.duplicates",
                new Talk().send(1).waitMillis(67).send(1).ack(1).bytes());
    }

    @Test
    void anotherIpIdMakesItNoCopy() {
        byte[] bth = Wire.bth(Wire.SEND_ONLY, Talk.SERVER_QP, 1);
        silent(
                "capture.duplicates",
                new Talk().add(Talk.OUT.roce(1, bth)).add(Talk.OUT.roce(2, bth)).bytes());
    }

    @Test
    void samplesHaveNoGaps() {
        byte[] samples = Captures.sample("sflow-samples.pcap");
        assertThat(fires("capture.sampled", NOTE, samples).message()).contains("1 in 50");
        silent("capture.missed-packets", samples);
        silent("capture.sampled", Captures.sample("rping-ipv4.pcap"));
    }

    @Test
    void connectionsBeyondTheLimitAreCounted() {
        Talk talk = new Talk().send(1).add(Route.of(1, 3).roce(Wire.bth(Wire.SEND_ONLY, 7, 1)));
        assertThat(fires("capture.too-many-connections", WARNING, talk.bytes(), new ConnectionLimit(1))
                        .frames())
                .containsExactly(2L);
        silent("capture.too-many-connections", talk.bytes(), new ConnectionLimit(2));
    }
}
