package org.ibscope.analysis.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.testing.Audits;
import org.ibscope.analysis.testing.Talk;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Header;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;

class ConnectionsTest {
    private static List<Connection> follow(Talk talk) {
        Analysis analysis = Analysis.bare();
        Connections connections = Connections.of(analysis);
        Captures.run(talk.bytes(), analysis);
        analysis.conclude();
        return connections.all();
    }

    private static Talk finishedRun() {
        return new Talk().send(0).ack(0).send(1).ack(1).send(2).ack(2).waitMillis(3000);
    }

    private static void assertReused(Talk talk) {
        assertThat(follow(talk))
                .extracting(Connection::state)
                .containsExactly(Connection.State.REPLACED, Connection.State.OPEN);
        assertThat(Audits.alarms(talk.bytes())).isEmpty();
    }

    @Test
    void directionsArePairedByPsnAcrossTheWrap() {
        assertThat(follow(new Talk().send(0xFF_FFFF, 0).ack(0)))
                .singleElement()
                .hasToString("192.0.2.1 QP 0x11 → 192.0.2.2 QP 0x81");
    }

    @Test
    void anAckThatFitsTwoRequestersPairsNeither() {
        Talk talk = new Talk()
                .send(5)
                .add(Talk.OUT.roce(Wire.bth(Wire.SEND_ONLY, 0x82, 5)))
                .ack(5);
        assertThat(follow(talk)).hasSize(3);
    }

    @Test
    void otherBytesAtAnOldPsnAreANewConnection() {
        assertReused(finishedRun().request(Wire.WRITE_ONLY, 0, 64).ack(0, 1));
    }

    @Test
    void theSameBytesAreANewConnectionIfTheMessageCountStartsOver() {
        assertReused(finishedRun().send(0).ack(0, 1).send(1).ack(1));
        assertThat(follow(finishedRun().send(0, 1, 2).ack(2, 3)))
                .singleElement()
                .satisfies(
                        connection -> assertThat(connection.forward().requests().retransmitted())
                                .isEqualTo(3));
    }

    @Test
    void theSameBytesAreANewConnectionAfterCmMessagesThatWereCut() {
        assertReused(finishedRun().snap(64).connect(0, 4).snap(1500).send(0));
    }

    @Test
    void aFarJumpAfterASilenceIsANewConnection() {
        assertReused(finishedRun().send(70_000).ack(70_000, 1));
    }

    @Test
    void latencyRunsFromTheLastPacketToItsAnswer() {
        Talk talk = new Talk()
                .request(Wire.WRITE_FIRST, 1, 256)
                .waitMillis(5)
                .request(Wire.WRITE_LAST, 2, 8)
                .waitMillis(2)
                .ack(2);
        Latencies latencies = follow(talk).getFirst().forward().requests().ackLatency();
        assertThat(latencies.count()).isEqualTo(1);
        assertThat(latencies.max()).isEqualTo(2_001_000);
    }

    @Test
    void percentilesAreExactToThreePercent() {
        Latencies latencies = new Latencies();
        for (long micros = 1000; micros > 0; micros--) {
            latencies.add(micros * 1000);
        }
        assertThat(latencies.percentile(50)).isBetween(485_000L, 515_000L);
        assertThat(latencies.percentile(99)).isBetween(960_000L, 1_000_000L);
        assertThat(latencies.percentile(100)).isEqualTo(1_000_000);
    }

    private static Talk afterAStorm(Talk talk) {
        for (int id = 100; id < 4100; id += 2) {
            talk.cm(Talk.OUT, Cm.REQ, Wire.req(id, 4420, 0x1000 + id, 0))
                    .cm(Talk.OUT.back(), Cm.REP, Wire.rep(id + 1, id, 0x1000 + id, 0))
                    .cm(Talk.OUT, Cm.DREQ, Talk.ids(id, id + 1))
                    .cm(Talk.OUT.back(), Cm.DREP, Talk.ids(id + 1, id));
        }
        return talk;
    }

    @Test
    void aStormOfUnusedConnectionsIsListedButNotHeldByAnAudit() {
        Talk talk = afterAStorm(new Talk()).connect(0, 4).send(0).ack(0);
        assertThat(follow(talk)).hasSize(2001);

        Analysis analysis = Analysis.bare(new ConnectionLimit(1100));
        Connections connections = Connections.of(analysis);
        connections.keepOnlyEvidence();
        Captures.run(talk.bytes(), analysis);
        analysis.conclude();
        assertThat(connections.untracked().count()).isZero();
        assertThat(connections.all())
                .hasSize(1025)
                .last()
                .extracting(Connection::id)
                .isEqualTo(2001);
    }

    @Test
    void aClosedConnectionThatCarriedDataOutlastsAStorm() {
        Talk closed = new Talk()
                .connect(0, 4)
                .send(0)
                .cm(Talk.OUT, Cm.DREQ, Talk.ids(1, 2))
                .cm(Talk.OUT.back(), Cm.DREP, Talk.ids(2, 1));
        List<Connection> connections = follow(afterAStorm(closed).ack(0));
        assertThat(connections).hasSize(2001);
        assertThat(connections.getFirst().reverse().packets()).isEqualTo(1);
    }

    /** With so many, directions are looked up ahead of their packets, and a REQ in between must undo that. */
    @Test
    void aQpNumberThatIsUsedAgainAmongThousandsStartsAnotherConnection() {
        Talk talk = new Talk();
        IntStream.range(0, 10_000).forEach(qp -> talk.add(Route.of(3, 4).roce(Wire.bth(Wire.SEND_ONLY, 2 + qp, qp))));
        for (int round = 0; round < 40; round++) {
            Header request = Wire.req(2 * round + 1, 4420, Talk.CLIENT_QP, 0);
            talk.cm(Talk.OUT, Cm.REQ, request)
                    .cm(Talk.OUT.back(), Cm.REP, Wire.rep(2 * round + 2, 2 * round + 1, Talk.SERVER_QP, 0))
                    .send(0, 1, 2)
                    .ack(2);
        }
        assertThat(follow(talk))
                .filteredOn(connection -> connection.setup() != null)
                .extracting(connection -> connection.total(Direction::packets))
                .containsExactlyElementsOf(Collections.nCopies(40, 4L));
    }

    @Test
    void aMarkingKeepsItsOwnCountsAndNotTheConnection() {
        Talk talk = new Talk()
                .send(0)
                .add(Talk.OUT.tos(107).roce(Wire.bth(Wire.SEND_ONLY, Talk.SERVER_QP, 1)))
                .send(2);
        List<Connection> followed = follow(talk);
        WeakReference<Direction> direction =
                new WeakReference<>(followed.getFirst().forward());
        List<Marking> markings = followed.getFirst().forward().markings();
        followed.clear();
        System.gc();
        assertThat(direction.get()).isNull();
        assertThat(markings)
                .extracting(Marking::dscp, Marking::firstFrame, Marking::packets, marking -> marking.ecn(Marking.CE))
                .containsExactly(tuple(0, 1L, 2L, 0L), tuple(26, 2L, 1L, 1L));
    }
}
