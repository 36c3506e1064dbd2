package org.ibscope.analysis.cm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibscope.analysis.testing.Audits.fires;
import static org.ibscope.analysis.testing.Audits.silent;
import static org.ibscope.dissect.model.Severity.ERROR;
import static org.ibscope.dissect.model.Severity.WARNING;

import java.util.List;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.testing.Audits;
import org.ibscope.analysis.testing.Talk;
import org.ibscope.dissect.cm.AlternatePath;
import org.ibscope.dissect.cm.Brief;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.cm.Rej;
import org.ibscope.dissect.cm.Rep;
import org.ibscope.dissect.cm.ServiceId;
import org.ibscope.dissect.cm.Sidr;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Header;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;

class CmRulesTest {
    private static final Route BACK = Talk.OUT.back();

    private static Talk request(Talk talk) {
        return talk.cm(Talk.OUT, Cm.REQ, Wire.req(1, 4420, Talk.CLIENT_QP, 0));
    }

    private static Talk askedTwice() {
        return request(request(new Talk()).waitMillis(4000));
    }

    private static List<String> rules(Talk talk) {
        return Audits.alarms(talk.bytes()).stream().map(Finding::rule).toList();
    }

    @Test
    void aRejectionGivesItsReasonAndThePort() {
        assertThat(fires("cm.rejected", ERROR, Captures.sample("rej-no-listener.pcap"))
                        .message())
                .isEqualTo(
                        "192.0.2.2 refused 1 connection for port 7999 from 192.0.2.1: Invalid service ID (no listener), reason 8.");
        silent("cm.rejected", Captures.sample("rping-ipv4.pcap"));
    }

    @Test
    void aConsumerRejectGivesTheUpperProtocolsOwnReason() {
        assertThat(fires("cm.rejected", ERROR, Captures.sample("srp-login-rejected.pcap"))
                        .message())
                .endsWith("Consumer reject, reason 28. SRP: Insufficient resources (0x00010001).");
    }

    @Test
    void aLookUpIsRefusedOnlyByAFailingStatus() {
        assertThat(fires("cm.rejected", ERROR, Captures.sample("udaddy-sidr-no-listener.pcap"))
                        .message())
                .contains("service look-up for port 7174");
        silent("cm.rejected", Captures.sample("udaddy-sidr.pcap"));
    }

    private static byte[] alternatePath(int status) {
        return new Talk()
                .connect(0, 4)
                .cm(BACK, Cm.APR, Talk.ids(2, 1).set(AlternatePath.STATUS, status))
                .bytes();
    }

    @Test
    void anAlternatePathIsRefusedOnlyByAFailingStatus() {
        assertThat(fires("cm.rejected", ERROR, alternatePath(2)).message()).contains("1 alternate path");
        silent("cm.rejected", alternatePath(0));
    }

    @Test
    void aRepeatedRequestIsUnansweredUntilItIsAnswered() {
        Talk talk = askedTwice();
        assertThat(rules(talk)).containsExactly("cm.unanswered");
        talk.cm(BACK, Cm.REP, Wire.rep(2, 1, Talk.SERVER_QP, 0));
        assertThat(rules(talk)).containsExactly("cm.retried");
        assertThat(fires("cm.retried", WARNING, talk.bytes()).message())
                .isEqualTo("192.0.2.1 had to repeat a REQ to 192.0.2.2 once, after waiting 4 s.");
    }

    @Test
    void anRtuProvesAnAnswerThatWasNotCaptured() {
        assertThat(rules(askedTwice().cm(Talk.OUT, Cm.RTU, Talk.ids(1, 2)))).containsExactly("cm.retried");
    }

    @Test
    void aLastMessageOrACopyIsNeither() {
        assertThat(rules(request(new Talk()))).isEmpty();
        assertThat(rules(request(request(new Talk())))).isEmpty();
    }

    @Test
    void aLostRtuShowsAsARepeatedReply() {
        Finding finding = fires("cm.retried", WARNING, Captures.sample("cm-rtu-lost.pcap"));
        assertThat(finding.message()).startsWith("192.0.2.2 had to repeat a REP");
        assertThat(finding.evidence().getFirst()).startsWith("The answer was captured before the repeat");
    }

    @Test
    void theSameIdsAfterADisconnectAreANewConnection() {
        Header goodbye = Talk.ids(1, 2).set(Brief.DREQ_QPN, Talk.SERVER_QP);
        Talk talk = new Talk().connect(0, 4).cm(Talk.OUT, Cm.DREQ, goodbye).cm(BACK, Cm.DREP, Talk.ids(2, 1));
        assertThat(rules(talk.waitMillis(4000).connect(0, 4))).isEmpty();
    }

    @Test
    void aRepeatedLookUpNamesItsServiceThoughItHasNoConnection() {
        Header lookUp = Header.of(Sidr.REQUEST).set(Sidr.REQUEST_ID, 9).set(Sidr.SERVICE_ID, ServiceId.ofTcpPort(7174));
        Talk talk =
                new Talk().cm(Talk.OUT, Cm.SIDR_REQ, lookUp).waitMillis(4000).cm(Talk.OUT, Cm.SIDR_REQ, lookUp);
        assertThat(fires("cm.unanswered", ERROR, talk.bytes()).message()).contains("1 SIDR_REQ for port 7174");
        talk.cm(BACK, Cm.SIDR_REP, Header.of(Sidr.REPLY).set(Sidr.REPLY_ID, 9));
        assertThat(rules(talk)).containsExactly("cm.retried");
    }

    @Test
    void aDisconnectIsAnsweredWhetherOrNotTheSetUpWasCaptured() {
        Header goodbye = Talk.ids(1, 2).set(Brief.DREQ_QPN, Talk.SERVER_QP);
        for (Talk talk : List.of(new Talk().connect(0, 4), new Talk())) {
            talk.send(0).ack(0).cm(Talk.OUT, Cm.DREQ, goodbye).waitMillis(4000).cm(Talk.OUT, Cm.DREQ, goodbye);
            assertThat(rules(talk)).containsExactly("cm.unanswered");
            assertThat(rules(talk.cm(BACK, Cm.DREP, Talk.ids(2, 1)))).containsExactly("cm.retried");
        }
    }

    @Test
    void aRejectionThatIsSentAgainCountsOnce() {
        Header refusal = Header.of(Rej.LAYOUT).set(Rep.REMOTE_ID, 1).set(Rej.REASON, Rej.NO_LISTENER);
        Talk talk = request(request(new Talk()).cm(BACK, Cm.REJ, refusal).waitMillis(4000))
                .cm(BACK, Cm.REJ, refusal);
        assertThat(fires("cm.rejected", ERROR, talk.bytes()).message()).contains("refused 1 connection for port 4420");
    }

    @Test
    void aReplyThatOnlyEchoesARepeatedRequestIsNoRetryEvenAfterTheRtu() {
        Header reply = Wire.rep(2, 1, Talk.SERVER_QP, 0);
        Talk talk = request(request(new Talk())
                        .waitMillis(4000)
                        .cm(BACK, Cm.REP, reply)
                        .waitMillis(2))
                .cm(Talk.OUT, Cm.RTU, Talk.ids(1, 2))
                .cm(BACK, Cm.REP, reply);
        assertThat(fires("cm.retried", WARNING, talk.bytes()).message()).contains("repeat a REQ");
    }
}
