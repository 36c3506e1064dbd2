package org.ibscope.analysis.qos.summary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.ibscope.analysis.testing.Marked.UNTAGGED;
import static org.ibscope.analysis.testing.Marked.USUAL;
import static org.ibscope.analysis.testing.Marked.infiniband;
import static org.ibscope.analysis.testing.Marked.roce;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.policy.PolicyWriter;
import org.ibscope.analysis.testing.Audits;
import org.ibscope.analysis.testing.Marked;
import org.ibscope.analysis.testing.Policies;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Dcb;
import org.ibscope.dissect.testing.Route;
import org.junit.jupiter.api.Test;

class SummaryTest {
    private static final int NONE = Envelope.ABSENT;

    private static ClassTable table(Marked capture, Object... settings) {
        Analysis analysis = Analysis.bare(settings);
        ClassTally tally = new ClassTally(analysis);
        Captures.run(capture.bytes(), analysis);
        analysis.conclude();
        return tally.table();
    }

    private static Policy draft(byte[] file) {
        Analysis analysis = Analysis.bare();
        PolicyDraft draft = new PolicyDraft(analysis);
        Captures.run(file, analysis);
        analysis.conclude();
        return Policies.read(
                "draft.yaml", PolicyWriter.write(draft.policy(), List.of()).getBytes(UTF_8));
    }

    @Test
    void aClassSumsItsConnections() {
        Marked capture = roce().connection(USUAL)
                .connection(USUAL)
                .data(USUAL.tos(107), 3)
                .cnp(USUAL.back().tos(194))
                .lose(USUAL)
                .connection(USUAL)
                .add(Dcb.pfc(9, 0x08, 1000))
                .verbs(UNTAGGED.tos(0), 1);
        // Tagged, a SEND takes 126 bytes and an ACK 66; 1000 quanta are 5120 ns.
        assertThat(table(capture).rows())
                .containsExactly(
                        Map.entry(
                                new Chain(Envelope.Carrier.ROCE_V2, 106, 26, 3, 3, NONE, 3, true),
                                new ClassCounts(3, 21, 12 * 126 + 9 * 66, 21, 3, 1, 1, 5120)),
                        Map.entry(
                                new Chain(Envelope.Carrier.ROCE_V2, NONE, 0, NONE, NONE, NONE, 0, null),
                                new ClassCounts(1, 2, 122 + 62, 0, 0, 0, 0, 0)));
    }

    @Test
    void infinibandShowsTheLaneAndOnlyRdssTos() {
        assertThat(table(infiniband().rds(UNTAGGED.sl(9), 9).connection(UNTAGGED.sl(2)))
                        .classes()
                        .keySet())
                .extracting(Chain::tos, Chain::sl, Chain::lane)
                .containsExactly(tuple(9, 9, "VL 1"), tuple(NONE, 2, "VL 2"));
    }

    @Test
    void losslessIsClaimedOnlyWhereEveryReadingAgrees() {
        Marked split = roce().connection(USUAL.pcp(0));
        assertThat(table(split, Policies.of("lossless: 3"))
                        .rows()
                        .getFirst()
                        .getKey()
                        .lossless())
                .isNull();
        assertThat(table(split, Policies.of("lossless: 3", "trust: dscp"))
                        .rows()
                        .getFirst()
                        .getKey()
                        .lossless())
                .isTrue();
        assertThat(table(split, Policies.of("lossless: 4"))
                        .rows()
                        .getFirst()
                        .getKey()
                        .lossless())
                .isFalse();
    }

    @Test
    void eachHostGetsTheRulesThatFitItsRequests() {
        Marked capture = roce().connect(USUAL)
                .connect(Route.of(2, 1).sl(3))
                .connect(Route.of(2, 1).tos(42).sl(1))
                .connect(Route.of(3, 1).sl(3))
                .connect(Route.of(3, 1).sl(4));
        assertThat(table(capture).hosts().values())
                .extracting(host -> String.valueOf(host.rules(false)))
                .containsExactly("[linux=2:3, top3]", "[top3]", "[]");
    }

    @Test
    void aDraftStatesWhatDcbxAndTheTrafficShow() {
        byte[] file = roce().add(Dcb.lldp(9, Dcb.lossless(false, 0x08), Dcb.ieee(12, "00 65001a")))
                .connection(USUAL)
                .cnp(USUAL.back().tos(194).pcp(6))
                .bytes();
        assertThat(draft(file))
                .isEqualTo(Policies.of(
                        "tos_map: linux=2:3",
                        "dscp_to_priority: {26: 3}",
                        "lossless: 3",
                        "ecn: true",
                        "cnp: {dscp: 48, priority: 6}",
                        "classes: [{name: all RDMA, dscp: 26, pcp: 3, sl: 3}]"));
    }

    @Test
    void aDraftCatchesTwoServicesThatSwapClasses() {
        assertThat(Audits.alarms(services(4420, 20_049), draft(services(4420, 20_049))))
                .isEmpty();
        assertThat(Audits.alarms(services(20_049, 4420), draft(services(4420, 20_049))))
                .hasSize(2);
    }

    @Test
    void markedAndPausedFramesAllocateNothing() {
        Marked capture = roce().connection(USUAL);
        int rounds = 2000;
        for (int round = 0; round < rounds; round++) {
            capture.exchange(USUAL.tos(107), USUAL.back(), 1)
                    .cnp(USUAL.back().tos(194))
                    .add(Dcb.pfc(9, 0x08, 10), Dcb.pause(9, 10));
        }
        Analysis analysis = Analysis.bare();
        new ClassTally(analysis);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] allocated = new long[1];
        Captures.run(capture.bytes(), frame -> {
            long before = threads.getCurrentThreadAllocatedBytes();
            analysis.accept(frame);
            allocated[0] += frame.number() < rounds ? 0 : threads.getCurrentThreadAllocatedBytes() - before;
        });
        assertThat(allocated[0]).isLessThan(rounds);
    }

    private static byte[] services(int onDscp26, int onDscp40) {
        Route other = UNTAGGED.tos(162);
        return roce().connect(UNTAGGED, UNTAGGED, onDscp26)
                .data(UNTAGGED, 1)
                .connect(other, other, onDscp40)
                .data(other, 1)
                .bytes();
    }

    @Test
    void aHealthyCapturePassesItsOwnDraft() {
        Random random = new Random(5);
        int healthy = 0;
        for (int round = 0; round < 400; round++) {
            byte[] file = anyCapture(random);
            if (Audits.alarms(file).isEmpty()) {
                healthy++;
                assertThat(Audits.alarms(file, draft(file)))
                        .as("round %d", round)
                        .isEmpty();
            }
        }
        assertThat(healthy).isGreaterThan(100);
    }

    private static byte[] anyCapture(Random random) {
        boolean isNative = random.nextInt(5) == 0;
        Marked capture = isNative ? infiniband() : roce();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            int tos = pick(random, 0, 2, 14, 26, 104, 106, 106, 162);
            int priority = pick(random, tos >> 5, tos >> 5, 0, 3);
            Route route =
                    Route.of(1 + random.nextInt(2), 3).tos(tos).sl(priority).pcp(pick(random, priority, NONE));
            switch (random.nextInt(4)) {
                case 0 -> capture.verbs(route, 2);
                case 1 -> capture.rds(route.sl(tos & 15), tos);
                default ->
                    capture.connect(route, route, pick(random, 4420, 20_049))
                            .exchange(route, route.back(), random.nextInt(3));
            }
            if (random.nextInt(4) == 0) {
                capture.cnp(route.back().tos(pick(random, tos, 194)));
            }
        }
        if (!isNative && random.nextBoolean()) {
            String applications =
                    List.of("00", "00 65001a", "00 6312b7", "00 650000 a5001a").get(random.nextInt(4));
            capture.add(Dcb.lldp(
                    9, Dcb.lossless(random.nextBoolean(), pick(random, 0, 0x08, 0x29)), Dcb.ieee(12, applications)));
        }
        if (!isNative && random.nextInt(4) == 0) {
            capture.add(random.nextBoolean() ? Dcb.pause(9, 10) : Dcb.pfc(9, pick(random, 0x08, 0x01), 10));
        }
        return capture.bytes();
    }

    private static int pick(Random random, int... values) {
        return values[random.nextInt(values.length)];
    }
}
