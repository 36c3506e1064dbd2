package org.ibscope.dissect.tunnel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibscope.dissect.testing.Captures.concat;
import static org.ibscope.dissect.testing.Captures.decode;
import static org.ibscope.dissect.testing.Captures.hex;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ibscope.capture.LinkType;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Decoded;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncapsulationTest {
    private static final Route OUTER = Route.of(8, 9).tos(32);
    private static final byte[] ROCE = Route.of(1, 2).roce(Wire.bth(Wire.SEND_ONLY, 7, 99), new byte[200]);
    private static final byte[] BARE_IP = Arrays.copyOfRange(ROCE, 14, ROCE.length);

    private static void holdsTheRoce(Decoded frame) {
        assertThat(frame.has("bth.psn=99", "icrc.status_name=good", "frame.source=192.0.2.1")
                        .findings())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0000 88be",
                "1000 88be 00000001 1064 1801 00000005",
                "1000 22eb 00000001 2064 0001 00000000 0000 0006",
                "0000 22eb 2064 0001 00000000 0000 0001 0c00000000000000",
                "2000 6558 0000002a"
            })
    void greAndEveryErspanLeadToTheRoceInside(String headers) {
        holdsTheRoce(decode(LinkType.ETHERNET, OUTER.ipv4(47, concat(hex(headers), ROCE))));
    }

    @Test
    void greOptionsAreFoundBehindOneAnother() {
        Decoded frame =
                decode(LinkType.ETHERNET, OUTER.ipv4(47, concat(hex("b000 0800 12340000 0000002a 00000007"), BARE_IP)));
        holdsTheRoce(frame.has("gre.checksum=0x1234", "gre.key=0x0000002a", "gre.sequence_number=7"));
    }

    @ParameterizedTest
    @CsvSource({
        "101, ''",
        "228, ''",
        "113, 0004 0001 0006 0200000000010000 0800",
        "276, 0800 0000 00000002 0001 04 06 0200000000010000",
        "1, 020000000002 020000000001 88a8 a00a 8100 6064 0800",
        "197, 0000000000000000 16 04 0104 0000 00f4"
    })
    void everyLinkLayerLeadsToIp(int linkType, String header) {
        holdsTheRoce(decode(linkType, concat(hex(header), BARE_IP)));
    }

    @Test
    void ipoibShowsItsAddressesAndThePacket() {
        byte[] header =
                hex("60000000 00000548 fe800000000000000000000000000001 fe800000000000000000000000000002 0806 0000");
        byte[] arp = hex("0001 0800 06 04 0001 020000000001 c0000201 000000000000 c0000202");
        assertThat(decode(LinkType.IPOIB, concat(header, arp))
                        .has("ipoib_link.sqpn=0x000548", "ipoib_link.dgid=fe80::2")
                        .summary())
                .isEqualTo("Who has 192.0.2.2? Tell 192.0.2.1");
    }

    @Test
    void anOverlayIsQueuedByItsOuterMarkingAndAMirrorByItsInner() {
        byte[] vxlan = OUTER.udp(4789, concat(hex("08000000 00002a00"), ROCE));
        List<Integer> classes = new ArrayList<>();
        Captures.run(
                Pcap.ethernet()
                        .add(vxlan, OUTER.ipv4(47, concat(hex("0000 88be"), ROCE)))
                        .bytes(),
                frame -> classes.add(frame.envelope().wireTrafficClass()));
        assertThat(classes).containsExactly(32, 106);
        holdsTheRoce(decode(LinkType.ETHERNET, vxlan).has("vxlan.vni=42"));
    }

    @Test
    void aMirrorThatCutsPacketsDoesNotMakeThemMalformed() {
        Decoded frame = decode(LinkType.ETHERNET, OUTER.ipv4(47, concat(hex("0000 88be"), Arrays.copyOf(ROCE, 100))));
        assertThat(frame.has("payload.len=200", "icrc.status_name=not checked").findings())
                .isEmpty();
    }

    @Test
    void sflowSamplesAreDissected() {
        assertThat(decode(Captures.sample("sflow-samples.pcap"))
                        .getFirst()
                        .has("sample.rate=50", "bth.psn=1043", "payload.len=1024")
                        .findings())
                .isEmpty();
    }

    @Test
    void ipv4OptionsAndIpv6ExtensionsAreSteppedOver() {
        decode(LinkType.RAW_IP, hex("46000020 00000000 4011 0000 c0000201 c0000202 94040000 0035 0036 0008 0000"))
                .has("ip.options=94040000", "udp.dstport=54");
        String addresses = "20010db8000000000000000000000001 20010db8000000000000000000000002";
        Decoded frame = decode(
                LinkType.IPV6,
                hex("66a00000 0018 00 40" + addresses + "2c00 010400000000 1100 0000 0000002a 0035 0036 0008 0000"));
        assertThat(frame.has(
                                "ipv6.dscp=26",
                                "ipv6_ext.type_name=Hop-by-Hop Options",
                                "ipv6_frag.ident=0x0000002a",
                                "udp.dstport=54")
                        .findings())
                .isEmpty();
    }

    @Test
    void fragmentsAreNotMalformed() {
        byte[] first = Arrays.copyOf(BARE_IP, 100);
        ByteBuffer.wrap(first).putShort(2, (short) 100).putShort(6, (short) 0x2000);
        assertThat(decode(LinkType.RAW_IP, first)
                        .has("bth.psn=99", "payload.len=200")
                        .findings())
                .isEmpty();
        ByteBuffer.wrap(first).putShort(6, (short) 10);
        assertThat(decode(LinkType.RAW_IP, first).has("frame.protocols=ip").findings())
                .isEmpty();
    }

    @Test
    void endlessNestingStopsAtTheLimit() {
        byte[] frame = ROCE;
        for (int i = 0; i < 100; i++) {
            frame = OUTER.ipv4(47, concat(hex("0000 6558"), frame));
        }
        assertThat(decode(LinkType.ETHERNET, frame).findings())
                .containsExactly("packet.malformed: Headers nest deeper than the limit of 64");
    }
}
