package org.ibscope.cli.frames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.ibscope.cli.Run;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Programs;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class FrameViewsTest {
    private static final byte[] WRITE =
            Route.of(1, 2).pcp(3).roce(Wire.bth(Wire.WRITE_FIRST, 0x81, 1000), Wire.reth(4096), new byte[1024]);
    private static final byte[] FILE = Pcap.ethernet().add(WRITE).bytes();

    @Test
    void theSummaryHasPsnSizeAndTheKindOfNak() {
        byte[] nak = Route.of(2, 1).roce(Wire.bth(Wire.ACK, 0x11, 1000), Wire.aeth(0x20, 4));
        List<String> lines = Run.piped(Pcap.ethernet().add(WRITE, nak).bytes(), "-")
                .output()
                .lines()
                .toList();
        assertThat(lines.get(0))
                .isEqualTo(
                        "     1  0.000000000       192.0.2.1 → 192.0.2.2       RoCEv2  1102 RC_RDMA_WRITE_FIRST qp=0x81 psn=1000 va=0x7f0000001000 rkey=0x1234 dmalen=4096 size=1024");
        assertThat(lines.get(1)).contains("RC_ACKNOWLEDGE qp=0x11 psn=1000 msn=4 RNR NAK, wait 655 ms");
    }

    @Test
    void jsonTypesFollowWidths() {
        JsonNode frame = Run.piped(FILE, "--json", "-").json().getFirst();
        assertThat(frame.at("/frame/time").asString()).isEqualTo("2023-11-14T22:13:20.000000000Z");
        assertThat(frame.get("reth")).hasToString("{\"va\":\"0x00007f0000001000\",\"r_key\":4660,\"dmalen\":4096}");
        assertThat(frame.at("/bth/a").isBoolean()).isTrue();
        assertThat(frame.at("/bth/opcode_name").asString()).isEqualTo("RC_RDMA_WRITE_FIRST");
        assertThat(frame.get("payload")).hasToString("{\"len\":1024}");
        assertThat(frame.has("hex")).isFalse();
        assertThat(Run.piped(FILE, "--json", "-x", "-")
                        .json()
                        .getFirst()
                        .get("hex")
                        .asString())
                .isEqualTo(HexFormat.of().formatHex(WRITE));
    }

    @Test
    void theInnermostHeadersTakeThePlainKeys() {
        byte[] doubleTagged = Captures.concat(
                Arrays.copyOf(WRITE, 12), Captures.hex("88a8 a00a"), Arrays.copyOfRange(WRITE, 12, WRITE.length));
        byte[] overlay = Route.of(8, 9).udp(4789, Captures.concat(Captures.hex("08000000 00002a00"), doubleTagged));
        JsonNode frame = Run.piped(Pcap.ethernet().add(overlay).bytes(), "--json", "-")
                .json()
                .getFirst();
        assertThat(frame.get("outer").valueStream().flatMap(layer -> layer.propertyNames().stream()))
                .containsExactly("eth", "ip", "udp", "vlan");
        assertThat(frame.at("/outer/1/ip/src").asString()).isEqualTo("192.0.2.8");
        assertThat(frame.at("/ip/src").asString()).isEqualTo("192.0.2.1");
        assertThat(frame.at("/vlan/id").asInt()).isEqualTo(100);
    }

    @Test
    void aFindingStandsOnItsFrameInEveryView() {
        String words = "RDS TOS 20 does not fit the 4 bits of an SL, and travels as SL 4";
        for (String view : List.of("-n", "-V", "--json")) {
            assertThat(Run.of(view, "samples/rds-tos-vlan.pcap").output()).contains("qos.sl-overflow", words);
        }
    }

    @Test
    void theTreeSaysWhereALayerWasCut() {
        String tree = Run.piped(Pcap.ethernet().snap(50).add(WRITE).bytes(), "-V", "-")
                .output();
        assertThat(tree)
                .contains("Base Transport Header (bth), cut after 4 bytes\n    Opcode: 6 (RC_RDMA_WRITE_FIRST)\n")
                .doesNotContain("Sequence");
    }

    @Test
    void theHexDumpHasOffsetsBytesAndCharacters() {
        String dump = Run.piped(Pcap.ethernet().snap(18).add(WRITE).bytes(), "-x", "-")
                .output();
        assertThat(dump)
                .endsWith("0000  02 00 00 00 00 02 02 00 00 00 00 01 81 00 60 64   ..............`d\n0010  08 00"
                        + " ".repeat(45) + "..\n\n");
    }

    @Test
    void columnsFollowTsharksOptions() {
        Run run = Run.piped(
                FILE,
                "-T",
                "fields",
                "-E",
                "header=y",
                "-E",
                "separator=;",
                "-E",
                "quote=d",
                "-E",
                "aggregator=/s",
                "-e",
                "ip.addr",
                "-e",
                "aeth.msn",
                "-e",
                "bth.destqp",
                "-");
        assertThat(run.output()).isEqualTo("ip.addr;aeth.msn;bth.destqp\n\"192.0.2.1 192.0.2.2\";;\"0x000081\"\n");
        assertThat(Run.piped(FILE, "-T", "fields", "-E", "occurrence=l", "-e", "ip.addr", "-")
                        .output())
                .isEqualTo("192.0.2.2\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rds-tos-vlan.pcap", "rping-ipv6.pcap", "ib-rds-healthy.pcap"})
    void wiresharksNamesPrintAsInTshark(String sample) {
        String ib =
                "lrh.vl lrh.sl lrh.lnh lrh.dlid bth.opcode bth.a bth.p_key bth.destqp bth.psn deth.q_key deth.srcqp reth.va reth.r_key aeth.syndrome"
                        + " aeth.syndrome.opcode mad.method mad.transactionid cm.req cm.req.serviceid.dport cm.req.prim_sl cm.req.startpsn cm.req.ip_cm.sip4"
                        + " cm.rep.localqpn cm.rtu.localcommid invariant.crc variant.crc";
        List<String> args = new ArrayList<>(List.of("-n", "-r", "samples/" + sample, "-T", "fields"));
        for (String name : (ib.replaceAll("(^| )", "$1infiniband.")
                        + " frame.len eth.src vlan.id ip.id ip.dsfield ipv6.src udp.port")
                .split(" ", -1)) {
            Collections.addAll(args, "-e", name);
        }
        String ours = Run.of(args.toArray(String[]::new)).output();
        args.add(0, "tshark");
        // Newer versions print flags as words.
        String theirs =
                Programs.text(args.toArray(String[]::new)).replace("True", "1").replace("False", "0");
        assertThat(ours.lines().filter(line -> !line.startsWith("\t\t\t\t\t")))
                .containsExactlyElementsOf(theirs.lines()
                        .filter(line -> !line.startsWith("\t\t\t\t\t"))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "analysis.retransmission, 1",
        "finding.rule, transport.loss",
        "frame.info, [resend]",
        "frame.protocols, analysis"
    })
    void aColumnThatNeedsTheAnalysisGetsIt(String field, String value) {
        assertThat(Run.of("-T", "fields", "-e", field, "samples/view-reference.pcap")
                        .output())
                .contains(value);
    }

    @Test
    void aFilterThatNeedsTheAnalysisGetsIt() {
        assertThat(Run.of(
                                "-Y",
                                "analysis.retransmission",
                                "-T",
                                "fields",
                                "-e",
                                "bth.psn",
                                "samples/view-reference.pcap")
                        .output())
                .isNotBlank();
    }

    @ParameterizedTest
    @CsvSource({
        "view-reference, aeth.syndrome==0x60 || bth.opcode==7",
        "nvme-rdma, nvme || bth.psn==1",
        "sa-queries, pathrecord.sl==0",
        "sflow-samples, bth.psn"
    })
    void aFilterChangesNoLineThatItShows(String sample, String filter) {
        String file = "samples/" + sample + ".pcap";
        // Naming a finding makes the filter wait for the analysis, so that no frame is rejected early.
        String late = Run.of("--json", "-Y", "(" + filter + ") && !(finding.message == \"\")", file)
                .output();
        assertThat(Run.of("--json", "-Y", filter, file).output()).isNotEmpty().isEqualTo(late);
    }
}
