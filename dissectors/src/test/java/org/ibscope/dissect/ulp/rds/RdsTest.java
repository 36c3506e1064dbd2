package org.ibscope.dissect.ulp.rds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibscope.dissect.testing.CmDialogue.zeros;

import java.util.List;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.CmDialogue;
import org.ibscope.dissect.testing.Decoded;
import org.junit.jupiter.api.Test;

class RdsTest {
    private static final int FIRST = 0;
    private static final int LAST = 2;

    private static CmDialogue connected() {
        return CmDialogue.toPort(18634, "").accept("");
    }

    private static String header(int length, String portsAndFlags, String extensions) {
        String start =
                "0000000000000007 0000000000000005" + "%08x".formatted(length) + portsAndFlags + "03 00000000 0000";
        return start + extensions + zeros(16 - Captures.hex(extensions).length);
    }

    @Test
    void recordedDatagramsComeInThreeFragments() {
        List<Decoded> frames = Captures.decode(Captures.sample("rds-large-both-ways.pcap"));
        frames.getFirst().has("rds_cm.tos=4", "rds_cm.major=3", "rds_cm.src=192.0.2.1");
        assertThat(frames.stream()
                        .filter(frame -> frame.get("rds.len").equals("10000"))
                        .map(frame -> frame.get("rds.fragment_offset") + " "))
                .hasSize(27)
                .satisfies(offsets -> assertThat(String.join("", offsets)).isEqualTo("0 4096 8192 ".repeat(9)));
        assertThat(frames)
                .filteredOn(frame -> !frame.get("rds.len").isEmpty())
                .allSatisfy(frame -> frame.has("rds.checksum_ok=1"));
        assertThat(frames.get(72).summary()).endsWith("size=48 ACK ack=3");
    }

    @Test
    void extensionsAreReadUntilOneIsUnknown() {
        connected()
                .client(header(0, "0fa0 0fa1 20", "04 00010000 01000000 02 00001234"))
                .last()
                .has("rds.ext_rdma_bytes=65536", "rds.ext_r_key=0x00001234");
        connected()
                .client(header(0, "0fa0 0000 00", "05 0008 06 0000002a 01 00000401"))
                .last()
                .has(
                        "rds.kind_name=Ping",
                        "rds.ext_paths=8",
                        "rds.ext_generation=42",
                        "rds.ext_version=0x00000401",
                        "rds.checksum_ok=");
        connected()
                .client(header(0, "0fa0 0fa1 06", "03 00001234 00000010 09 02 00000001"))
                .last()
                .has(
                        "rds.ext_dest_r_key=0x00001234",
                        "rds.ext_dest_offset=16",
                        "rds.ext_r_key=",
                        "rds.flags_name=ACK required|Retransmitted",
                        "rds.credit=3");
    }

    @Test
    void aWrongChecksumShows() {
        connected()
                .client(zeros(15) + "03" + zeros(14) + "fffd" + zeros(16))
                .last()
                .has("rds.kind_name=ACK", "rds.checksum_ok=0");
    }

    @Test
    void aCongestionMapNamesItsPorts() {
        String header = header(8192, "0000 0000 01", "");
        List<Decoded> frames = connected()
                .client(FIRST, header + zeros(500) + "81" + zeros(3547))
                .client(LAST, zeros(48))
                .client(FIRST, header + zeros(4048))
                .client(LAST, zeros(47) + "80")
                .decode();
        assertThat(frames.get(2).summary()).endsWith("ports=0-32383 congested=4000,4007");
        frames.get(5).has("rds_map.count=1", "rds_map.congested.port=65535");
    }

    @Test
    void aFullMapIsCountedAndNotListed() {
        Decoded frame = connected()
                .client(FIRST, header(8192, "0000 0000 01", "") + "ff".repeat(976))
                .last();
        assertThat(frame.has("rds_map.count=7808").summary()).endsWith(",62,63,...");
    }

    @Test
    void fragmentOffsetsSurviveLossAndRetransmission() {
        String fragment = header(16_384, "0fa0 0fa1 00", "") + zeros(4048);
        List<Decoded> frames = connected()
                .client(FIRST, fragment)
                .client(LAST, zeros(48))
                .clientAt(6)
                .client(FIRST, fragment)
                .clientAt(2)
                .client(FIRST, fragment)
                .decode();
        frames.get(4).has("rds.fragment_offset=12288");
        frames.get(5).has("rds.fragment_offset=4096");
    }
}
