package org.ibscope.analysis.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.dissect.model.Protocols;
import org.ibscope.dissect.model.Tracker;
import org.ibscope.dissect.pipeline.Pipeline;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Dcb;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private static final Route OUT = Route.of(1, 2);
    private static final int ACK = 0x1F;
    private static final int SEQUENCE_NAK = 0x60;

    private static Timeline of(byte[] capture, Tracker... others) {
        Analysis analysis = Analysis.bare();
        Supplier<Timeline> timeline = Timeline.watch(analysis);
        Captures.run(
                capture, Stream.concat(Stream.of(analysis), Stream.of(others)).toArray(Tracker[]::new));
        analysis.conclude();
        return timeline.get();
    }

    private static byte[] send(Route route, int qp, int psn) {
        return route.roce(Wire.bth(Wire.SEND_ONLY, qp, psn & 0xFF_FFFF), new byte[42 + 2]);
    }

    private static byte[] answer(Route route, int qp, int psn, int syndrome) {
        return route.back().roce(Wire.bth(Wire.ACK, 0x8000 + qp, psn & 0xFF_FFFF), Wire.aeth(syndrome, 0));
    }

    private static void healthy(Pcap file, Route route, int qp, int from, int to) {
        IntStream.range(from, to).forEach(psn -> file.add(send(route, qp, psn), answer(route, qp, psn, ACK)));
    }

    /** The first of so many packets is lost, and all are sent again. */
    private static void loss(Pcap file, Route route, int qp, int psn, int packets) {
        IntStream.range(0, packets).forEach(i -> file.add(send(route, qp, psn + i)));
        file.add(answer(route, qp, psn, SEQUENCE_NAK)).pause(2_000_000);
        IntStream.range(0, packets).forEach(i -> file.add(send(route, qp, psn + i)));
        file.add(answer(route, qp, psn + packets - 1, ACK));
    }

    @Test
    void eachFrameLandsInTheIntervalOfItsTimeHoweverOftenTheyWidened() {
        Pcap file = Pcap.ethernet();
        Random random = new Random(5);
        for (int psn = 0; psn < 500; psn++) {
            file.pause(random.nextInt(1 + psn * psn * 100)).add(send(OUT, 7, psn));
        }
        List<Long> times = new ArrayList<>();
        Timeline timeline = of(file.bytes(), frame -> times.add(frame.relativeTime()));

        long[] expected = new long[timeline.intervals()];
        times.forEach(time -> expected[(int) (time / timeline.intervalNanos())] += send(OUT, 7, 0).length);
        assertThat(timeline.intervals()).isBetween(128, 256);
        assertThat(timeline.bytes().getFirst().values()).isEqualTo(expected);
    }

    @Test
    void classesMarksCnpsAndPausesAreCountedApartAndAMirrorsCopiesNowhere() {
        byte[] marked = send(OUT.tos(107).pcp(3), 7, 1);
        byte[] plain = send(OUT.tos(0), 9, 500);
        Timeline timeline = of(Pcap.ethernet()
                .add(marked, marked, plain, OUT.back().tos(194).roce(Wire.bth(Wire.CNP, 8, 0), new byte[16]))
                .add(Dcb.pfc(2, 0b1000, 100), Dcb.pfc(2, 0b1000, 0), Dcb.pause(2, 100))
                .bytes());

        assertThat(timeline.bytes())
                .extracting(Series::name, Series::total)
                .containsExactly(
                        tuple("DSCP 26, PCP 3", (long) marked.length), tuple("DSCP 0, untagged", (long) plain.length));
        assertThat(timeline.congestion())
                .extracting(Series::name, Series::total)
                .containsExactly(tuple("CE marks", 1L), tuple("CNPs", 1L));
        assertThat(timeline.pauses())
                .extracting(Series::name, Series::total)
                .containsExactly(tuple("Priority 3", 1L), tuple("Whole link", 1L));
        assertThat(timeline.episodes()).isEmpty();
    }

    @Test
    void aRecordedLossShowsItsPacketItsNakAndItsResends() {
        Timeline timeline = of(Captures.sample("view-reference.pcap"));

        assertThat(timeline.naks()).extracting(Series::total).containsExactly(1L);
        assertThat(timeline.resends()).extracting(Series::total).containsExactly(3L);
        assertThat(timeline.episodes()).hasSize(1);
        assertThat(timeline.episodes().getFirst().points())
                .filteredOn(point -> point.position() == 7_919_821)
                .extracting(Episode.Point::frame, Episode.Point::kind)
                .containsExactly(
                        tuple(177L, Episode.Kind.REQUEST),
                        tuple(180L, Episode.Kind.NAK),
                        tuple(181L, Episode.Kind.RESEND));
    }

    @Test
    void positionsRunOnThroughAWrap() {
        Pcap file = Pcap.ethernet();
        healthy(file, OUT, 7, -10, -2);
        loss(file, OUT, 7, -2, 5);

        List<Long> resent = of(file.bytes()).episodes().getFirst().points().stream()
                .filter(point -> point.kind() == Episode.Kind.RESEND)
                .map(Episode.Point::position)
                .toList();
        assertThat(resent).containsExactly(0xFF_FFFEL, 0xFF_FFFFL, 0x100_0000L, 0x100_0001L, 0x100_0002L);
        assertThat(Episode.psn(resent.get(4))).isEqualTo(2);
    }

    @Test
    void theWorstConnectionIsFoundThoughHundredsHadTroubleBeforeIt() {
        Pcap file = Pcap.ethernet();
        for (int qp = 2; qp <= 300; qp++) {
            Route route = OUT.sourcePort(50_000 + qp);
            healthy(file, route, qp, 10_000 * qp, 10_000 * qp + 3);
            for (int round = 0; round < (qp == 250 ? 3 : 1); round++) {
                loss(file, route, qp, 10_000 * qp + 3 + 2 * round, 2);
            }
        }

        List<Episode> episodes = of(file.bytes()).episodes();
        assertThat(episodes).hasSize(6);
        assertThat(episodes.getFirst().requester()).endsWith("QP 0xfa");
        assertThat(episodes.getFirst().points())
                .filteredOn(point -> point.kind() == Episode.Kind.NAK)
                .hasSize(3);
    }

    @Test
    void laterTroubleReplacesALesserOne() {
        Pcap file = Pcap.ethernet();
        healthy(file, OUT, 7, 0, 5);
        loss(file, OUT, 7, 5, 2);
        healthy(file, OUT, 7, 7, 1000);
        IntStream.range(0, 4).forEach(round -> loss(file, OUT, 7, 1000 + 2 * round, 2));

        assertThat(of(file.bytes()).episodes().getFirst().points())
                .filteredOn(point -> point.kind() == Episode.Kind.NAK)
                .extracting(Episode.Point::position)
                .containsExactly(1000L, 1002L, 1004L, 1006L);
    }

    @Test
    void theSteadyStateAllocatesNothingPerFrame() throws IOException {
        Pcap file = Pcap.ethernet();
        healthy(file, OUT, 7, 0, 5);
        loss(file, OUT, 7, 5, 2);
        healthy(file, OUT, 7, 7, 8000);
        Analysis analysis = Analysis.bare();
        Supplier<Timeline> timeline = Timeline.watch(analysis);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] allocated = new long[20_000];
        new Pipeline(Protocols.load())
                .workers(1)
                .track(analysis)
                .track(frame -> allocated[(int) frame.number()] = threads.getCurrentThreadAllocatedBytes())
                .run(Captures.open(file.bytes()));

        // The recent packets' arrays double at 8,192 frames, and next at 16,384.
        assertThat(allocated[16_000] - allocated[9000]).isLessThan(7000 / 4);
        assertThat(timeline.get().episodes()).hasSize(1);
    }
}
