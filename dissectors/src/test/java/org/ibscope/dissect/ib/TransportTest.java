package org.ibscope.dissect.ib;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibscope.dissect.testing.Captures.concat;
import static org.ibscope.dissect.testing.Captures.decode;
import static org.ibscope.dissect.testing.Captures.hex;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.ibscope.capture.LinkType;
import org.ibscope.dissect.testing.Decoded;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransportTest {
    private static final Route ROUTE = Route.of(1, 2);

    private static Decoded roce(byte[]... transport) {
        return decode(LinkType.ETHERNET, ROUTE.roce(transport));
    }

    @Test
    void aNativePacketHasBothCrcsChecked() {
        byte[] packet = ROUTE.sl(5).infiniband(hex("1140ffff 00870408 00d40a55 1f000001"));
        Decoded frame = decode(LinkType.INFINIBAND, packet)
                .has(
                        "lrh.sl=5",
                        "lrh.dlid=2",
                        "lrh.pktlen=7",
                        "bth.opcode_name=RC_ACKNOWLEDGE",
                        "bth.destqp=0x870408",
                        "bth.psn=13896277")
                .has("aeth.credits_name=no credit information", "icrc.status_name=good", "vcrc.status_name=good");
        assertThat(frame.findings()).isEmpty();

        packet[0] ^= 0x10;
        assertThat(decode(LinkType.INFINIBAND, packet)
                        .has("icrc.status_name=good", "vcrc.status_name=bad")
                        .findings())
                .singleElement()
                .asString()
                .startsWith("packet.bad-vcrc");
    }

    @Test
    void theFoldedVcrcEqualsTheBitwiseOneAtEveryLength() {
        Random random = new Random(3);
        byte[] scratch = new byte[8192];
        Arrays.fill(scratch, (byte) 0x55);
        for (int words = 0; words <= 1040; words++) {
            byte[] packet = new byte[4 * words];
            random.nextBytes(packet);
            assertThat(Vcrc.compute(concat(new byte[3], packet, new byte[8]), 3, packet.length, scratch))
                    .as("%d words", words)
                    .isEqualTo(Route.vcrc(packet));
        }
    }

    @Test
    void aGrhIsMaskedAlikeInRoceV1AndOnInfiniband() {
        String gids = "00000000000000000000ffffc0000201 00000000000000000000ffffc0000202";
        String ack = "1140ffff 00000109 00a788c0 00000005";
        CRC32 crc = new CRC32();
        crc.update(hex("ffffffffffffffff 6fffffff 0014 1b ff" + gids + ack.replace(" 00000109", " ff000109")));
        byte[] global = hex("66a12345 0014 1b 40" + gids + ack
                + HexFormat.of().toHexDigits(Integer.reverseBytes((int) crc.getValue())));
        decode(LinkType.ETHERNET, ROUTE.ethernet(0x8915, global))
                .has("grh.tclass=106", "grh.sgid=::ffff:192.0.2.1", "icrc.status_name=good");
        decode(LinkType.INFINIBAND, concat(hex("0003 0002 0011 0001"), global))
                .has("frame.protocols=lrh:grh:bth:aeth:icrc", "icrc.status_name=good");
    }

    @Test
    void theIcrcIgnoresWhatRoutersChangeAndCatchesTheRest() {
        byte[] frame = concat(ROUTE.roce(Wire.bth(Wire.SEND_ONLY, 7, 1), new byte[1024]), hex("deadbeef"));
        frame[15] = 3;
        frame[22] = 9;
        assertThat(decode(LinkType.ETHERNET, frame)
                        .has("icrc.status_name=good", "payload.len=1024")
                        .findings())
                .isEmpty();
        frame[900] = 1;
        assertThat(decode(LinkType.ETHERNET, frame).findings())
                .singleElement()
                .asString()
                .startsWith("packet.bad-icrc");
    }

    @ParameterizedTest
    @CsvSource({
        "0x0b, 20, reth:immdt:payload", "0x0e, 0, payload", "0x12, 12, aeth:atomicacketh", "0x13, 28, atomiceth",
                "0x17, 4, ieth:payload",
        "0x1c, 20, feth:reth", "0x1d, 24, reth:payload", "0x26, 16, reth:payload", "0x4c, 28, rdeth:deth:reth",
                "0x51, 8, rdeth:aeth",
        "0x55, 12, rdeth:deth", "0x65, 12, deth:immdt:payload", "0xaa, 20, xrceth:reth:payload", "0xb1, 4, aeth"
    })
    void eachOpcodeHasItsHeaders(int opcode, int bytes, String layers) {
        Decoded frame =
                roce(Wire.bth(opcode, 7, 1), new byte[bytes]).has("frame.protocols=eth:ip:udp:bth:" + layers + ":icrc");
        assertThat(frame.findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0x20 | aeth.timer_name=655 ms",
                "0x21 | aeth.timer_name=10 us",
                "0x2c | aeth.timer_name=640 us",
                "0x3f | aeth.timer_name=492 ms",
                "0x05 | aeth.credits_name=6 credits",
                "0x1e | aeth.credits_name=32768 credits",
                "0x62 | aeth.syndrome_name=NAK, Remote access error"
            })
    void syndromesAreInWordsAndUnits(int syndrome, String expected) {
        roce(Wire.bth(Wire.ACK, 7, 1), Wire.aeth(syndrome, 0)).has(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0401ffff 00000007 00000001 | BTH version is 1",
                "0430ffff 00000007 00000001 | Pad count is 3",
                "0110ffff 00000007 00000001 00000000 | Pad count is 1",
                "0400ffff 00000007 00000001 000000 | no multiple of 4",
                "1100ffff 00000007 00000001 1f000001 00000000 | Payload is 4 bytes, but the headers call for 0",
                "0a00ffff 00000007 00000001 0000000000000000 00000000 00000008 00000000 | call for 8",
                "0c00ffff 00000007 00000001 00000000 | RDMA Extended Header needs 16 bytes, but only 4 remain",
                "6400ffff 00000001 00000001 80010000 00000001 01070203 | has 4 bytes, not 256"
            })
    void contradictionsAreMalformed(String transport, String words) {
        assertThat(roce(hex(transport)).findings())
                .singleElement()
                .asString()
                .startsWith("packet.malformed")
                .contains(words);
    }

    @Test
    void paddingIsNoPayload() {
        assertThat(roce(hex("0430ffff 00000007 00000001 aa000000"))
                        .has("payload.len=1")
                        .findings())
                .isEmpty();
    }

    @Test
    void aPacketCutAnywhereShowsWhatIsThereAndIsNeverMalformed() {
        byte[] frame = ROUTE.pcp(3).roce(Wire.bth(Wire.WRITE_FIRST, 7, 1), Wire.reth(4096), new byte[256]);
        Pcap file = Pcap.ethernet();
        IntStream.range(0, frame.length).forEach(length -> file.snap(length).add(frame));
        List<Decoded> cuts = decode(file.bytes());
        assertThat(cuts).allMatch(cut -> cut.findings().isEmpty());
        cuts.get(70).has("reth.r_key=0x00001234", "reth.dmalen=");
        cuts.get(128).has("payload.len=256", "icrc.status_name=not checked");
    }

    @Test
    void roceIsChosenByTheDestinationPortAlone() {
        decode(LinkType.ETHERNET, ROUTE.sourcePort(0).roce(Wire.bth(Wire.CNP, 7, 0), new byte[16]))
                .has("bth.opcode_name=CNP");
        decode(LinkType.ETHERNET, ROUTE.sourcePort(4791).udp(53, new byte[32])).has("frame.protocols=eth:ip:udp");
    }

    @Test
    void erfCarriesDataLinkPacketsAndMislabelledEthernet() {
        byte[] packet = ROUTE.infiniband(Wire.bth(Wire.ACK, 7, 1), Wire.aeth(0, 1));
        decode(LinkType.ERF, concat(hex("0000000000000000 95 04 003a 0000 001e 0500000000000000"), packet, new byte[4]))
                .has("frame.len=30", "vcrc.status_name=good");
        decode(LinkType.ERF, hex("0000000000000000 19 04 0016 0000 0006 1123 4567 89ab"))
                .has("link.op=1", "link.fctbs=291", "link.vl=4", "link.fccl=1383");
        byte[] frame = ROUTE.roce(Wire.bth(Wire.ACK, 7, 1), Wire.aeth(0, 1));
        decode(LinkType.ERF, concat(hex("0000000000000000 15 04 004e 0000 003e"), frame))
                .has("ip.dscp=26", "icrc.status_name=good");
    }

    @Test
    void aRawPacketMayHoldAMirroredOne() {
        byte[] inner = ROUTE.sl(3).infiniband(Wire.bth(Wire.ACK, 7, 1), Wire.aeth(0, 1));
        decode(LinkType.INFINIBAND, concat(hex("0000 0009 000c 0008 0000 1123 00000000"), inner, new byte[2]))
                .has("lrh.sl=0,3", "bth.psn=1", "icrc.status_name=good");
    }
}
