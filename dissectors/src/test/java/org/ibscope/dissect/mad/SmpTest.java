package org.ibscope.dissect.mad;

import static org.assertj.core.api.Assertions.assertThat;

import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Decoded;
import org.ibscope.dissect.testing.Mads;
import org.ibscope.dissect.testing.Pcap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmpTest {
    private static Mads answer(int attribute, String modifier, String data) {
        return Mads.of(0x01, 0x81, attribute).at(20, modifier).at(64, data);
    }

    @Test
    void aDirectedRouteReadsAsTheToolsWriteItAndItsDirectionIsNoError() {
        Decoded smp = Mads.of(0x81, 0x81, 0x10)
                .at(4, "8000 02 03")
                .at(24, "1122334455667788 ffff 0009")
                .at(64, "737731")
                .at(128, "00 01 0a 13 63")
                .at(192, "00 04 05 06")
                .decode()
                .has("mad.returning=1", "mad.status_name=OK", "mad.hop_pointer=2", "mad.hop_count=3")
                .has("smp.m_key=0x1122334455667788", "smp.dr_slid=65535", "smp.dr_dlid=9")
                .has("dr.path=0,1,10,19", "dr.return_path=0,4,5,6");
        assertThat(smp.summary()).isEqualTo("GetResp NodeDescription route 0,1,10,19 \"sw1\"");
    }

    @Test
    void aRouteHoldsAtMost63Hops() {
        assertThat(Mads.of(0x81, 1, 0x11).at(7, "3f").decode().findings()).isEmpty();
        assertThat(Mads.of(0x81, 1, 0x11).at(7, "40").decode().findings())
                .containsExactly("packet.malformed: A directed route has 64 hops, but a path holds 63");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01 | 0001 | Busy
            01 | 000c | Unsupported method for this attribute
            81 | 801c | Invalid attribute value or modifier
            01 | 8000 | Class-specific status 0x80
            03 | 0600 | Too few components
            04 | 0106 | Redirect, Unsupported class version, Class-specific status 0x01
            """)
    void aStatusIsGivenInWords(String managementClass, String status, String words) {
        Mads.of(0, 0x81, 1).at(1, managementClass).at(4, status).decode().has("mad.status_name=" + words);
    }

    @Test
    void portInfoIsReadToItsLastByte() {
        answer(0x15, "80000005", """
                        0102030405060708 fe80000000000000 0011 0022 0251c84a 0033 0044 05 13 1f 02
                        74 52 83 47 53 41 07 08 09 15 f3 4a 0101 0202 0303 20 b2 10 9a 0055 29 010203 1c30 8f 1e""")
                .decode()
                .has("smp.port=5", "smp.extended_speeds=1")
                .has("portinfo.m_key=0x0102030405060708", "portinfo.lid=17", "portinfo.sm_lid=34")
                .has("portinfo.cap.issm=1", "portinfo.cap.notice=0", "portinfo.cap.cm=1", "portinfo.cap.xdr=1")
                .has("portinfo.width_enabled_name=1x|4x|2x", "portinfo.width_active_name=4x")
                .has("portinfo.state_name=Active", "portinfo.physical_state_name=LinkUp")
                .has("portinfo.m_key_protect=2", "portinfo.lmc=3", "portinfo.sm_sl=3", "portinfo.vl_cap_name=VL0-7")
                .has("portinfo.vl_stall_count=7", "portinfo.hoq_life=19", "portinfo.enforce_inbound=1")
                .has("portinfo.q_key_violations=771", "portinfo.reregister=1", "portinfo.subnet_timeout=18")
                .has("portinfo.round_trip=66051", "portinfo.ext2_active_name=XDR", "portinfo.ext_active_name=NDR")
                .has("portinfo.ext_enabled_name=Disabled", "portinfo.speed=XDR");
    }

    @ParameterizedTest(name = "{4}")
    @CsvSource({
        "00000008, 00, 0000, 40, QDR", "00004008, 00, 0000, 00, QDR", "00004008, 00, 0000, 10, FDR",
        "00004008, 00, 0000, 20, EDR", "00000000, 00, 0000, 40, HDR", "0000c008, 20, 0400, 80, NDR",
        "0000c008, 20, 0800, 80, XDR"
    })
    void anExtendedSpeedCountsOnlyIfTheCapabilitiesSaySo(
            String mask, String extended2, String mask2, String extended, String speed) {
        answer(0x15, "00000001", "")
                .at(84, mask)
                .at(96, "74 52 00 47")
                .at(120, extended2 + "000000" + mask2 + extended)
                .decode()
                .has("portinfo.speed=" + speed);
    }

    @Test
    void tableEntriesAreNumberedAsTheFabricKnowsThem() {
        answer(0x19, "00000002", "ff 03 04" + "ff".repeat(61))
                .decode()
                .has("smp.block=2", "lft.entries.lid=128,129,130", "lft.entries.port=255,3,4");
        answer(0x1A, "00000001", "0021 a0 07")
                .decode()
                .has("rft.entries.index=16", "rft.entries.lid=33", "rft.entries.lmc=2", "rft.entries.port=7");
        answer(0x1B, "10000001", "0000 8002")
                .decode()
                .has("smp.position=1", "mft.entries.mlid=0xc020,0xc021", "mft.entries.ports=none,17,31");
        answer(0x16, "00030001", "ffff 0010")
                .decode()
                .has("smp.port=3", "pkeytable.entries.index=32,33", "pkeytable.entries.full=1,0");
        answer(0x14, "00000001", "0002c90300000001")
                .decode()
                .has("guidinfo.entries.index=8", "guidinfo.entries.guid=0x0002c90300000001");
    }

    @Test
    void laneTablesReadAsOpenSmsOptionsDo() {
        assertThat(answer(0x17, "00000203", "0123456701234 5ff").decode().summary())
                .endsWith("in_port=2 out_port=3 vls=0,1,2,3,4,5,6,7,0,1,2,3,4,5,15,15");
        assertThat(answer(0x17, "00030000", "").decode().summary()).contains("in_port=all out_port=all");
        assertThat(answer(0x18, "00010004", "0040 0100 0220").decode().summary())
                .endsWith("port=4 block=1 low 0:64,2:32");
        answer(0x18, "00040004", "0380").decode().has("vlarb.priority=high", "vlarb.entries.index=32");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            0020; 00000001; 0000000000000021 00000000000000aa 00000009 f2; smp.command_name=HANDOVER sminfo.priority=15 sminfo.state_name=Standby sminfo.activity=9
            0012; 00000000; c000 0000 1000 0006 01 02 03 95 0004 0020 a8 00 c002; switchinfo.linear_top=6 switchinfo.lifetime=18 switchinfo.state_change=1 switchinfo.enhanced_port0=1 switchinfo.multicast_top=0xc002
            001c; 00000000; 01 00000000000000000000000000000000 00000000000000000000000000000106 03 02 01; speedwidthpairs.ports=1,2,8 speedwidthpairs.sdr_name=1x|4x speedwidthpairs.qdr_name=1x
            0030; 00000002; 0003 ab;                                       smp.index=2 vendordiag.next_index=3
            0031; 00000000; 80;                                            ledinfo.on=1
            0033; 00000007; 00000001 0002 0003 0001 0005;                  smp.port=7 portinfoext.fec_active_name=RS portinfoext.edr_fec_supported_name=None|RS
            ff90; 00000001; 00000000 00000001 00000001 00000001;           mlnxportinfo.speed_active_name=FDR10
            """)
    void theOtherAttributes(String attribute, String modifier, String data, String expected) {
        answer(Integer.parseInt(attribute, 16), modifier, data).decode().has(expected.split(" ", -1));
    }

    @ParameterizedTest(name = "trap {0}")
    @CsvSource(delimiter = ';', textBlock = """
            64;  000000000000 fe800000000000000002c90300000041; trap.gid=fe80::2:c903:0:41
            67;  000000000000 ff12401bffff000000000000ffffffff; trap.gid=ff12:401b:ffff::ffff:ffff
            128; 0003;                                          trap.lid=3
            129; 0000 0003 05;                                  trap.lid=3 trap.port=5
            131; 0000 0004 24;                                  trap.lid=4 trap.port=36
            144; 0000 0004 00 01 00004002 0009 0020;            trap.other=1 trap.capabilities_name=IsSM|ExtendedSpeeds trap.priority_changed=1 trap.description_changed=1 trap.speed_changed=0 trap.capabilities2_name=HDR
            145; 0000 0004 0000 0002c90300000099;               trap.lid=4 trap.system_guid=0x0002c90300000099
            256; 0000 0006 ffff 02 00 0015 00000001 00000000000000bb 00 c2 000103; trap.method_name=Set trap.attribute_name=PortInfo trap.m_key=0x00000000000000bb trap.truncated=1 trap.return_path=0,1,3
            257; 0000 0004 0005 00008001 30 000012 00 000034 fe800000000000000000000000000001 fe800000000000000000000000000002; trap.slid=4 trap.dlid=5 trap.key=0x00008001 trap.sl=3 trap.source_qp=0x000012 trap.dest_qp=0x000034 trap.dgid=fe80::2
            259; e000 0004 0005 8001 30 000012 00 000034 fe800000000000000000000000000001 fe800000000000000000000000000002 0002 07; trap.valid_name=P_Key|LID2|LID1 trap.p_key=0x8001 trap.sl=3 trap.sgid=fe80::1 trap.lid=2 trap.port=7
            """)
    void aTrapHasItsDetails(int trap, String details, String expected) {
        Mads.of(0x01, 0x05, 2)
                .at(64, "81 000002 %04x 0002 8005 %s", trap, details)
                .decode()
                .has("notice.trap=" + trap, "notice.type_name=Urgent", "notice.producer_name=Switch")
                .has("notice.issuer_lid=2", "notice.toggle=1", "notice.count=5", "notice.issuer_gid=")
                .has(expected.split(" ", -1));
    }

    @Test
    void aVendorsTrapIsNotReadAsTheGenericOneOfItsNumber() {
        Mads.of(0x01, 0x05, 2)
                .at(64, "01 0002c9 0080 0002 0000 0003")
                .decode()
                .has("notice.vendor_id=0x0002c9", "notice.device_id=0x0080", "notice.trap=", "trap.lid=");
    }

    @Test
    void aCutSmpShowsTheFieldsThatAreThere() {
        byte[] frame = answer(0x15, "00000001", "").at(80, "0011 0022").frame(1, 2);
        Decoded cut = Captures.decode(Pcap.infiniband().snap(28 + 82).add(frame).bytes())
                .getFirst()
                .has("portinfo.lid=17", "portinfo.sm_lid=", "portinfo.speed=");
        assertThat(cut.findings()).isEmpty();
    }
}
