package org.ibscope.dissect.cm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibscope.dissect.testing.CmDialogue.zeros;

import org.ibscope.capture.LinkType;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Decoded;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.Test;

/** Each message is written out byte by byte from the specification's tables, with no two fields alike. */
class CmMessagesTest {
    private static final String IDS = "11223344 55667788";
    private static final String GIDS = "fe800000000000000002c90300000001 fe800000000000000002c90300000002";

    private static Decoded message(int attribute, String body) {
        byte[] mad = Wire.mad(1, Wire.madHeader(7, 3, attribute, 1), Captures.hex(body));
        Decoded frame = Captures.decode(LinkType.INFINIBAND, Route.of(1, 2).infiniband(mad));
        assertThat(frame.findings()).isEmpty();
        return frame;
    }

    @Test
    void request() {
        Decoded frame = message(
                0x10,
                "11223344 000002c9 0000000001061c06 0002c90300000001 00000000 80010000"
                        + "000123 10 000456 08 000789 a3 00abcd 9e ffff 55 f9"
                        + "0001 0002" + GIDS + "12345 003 6a 40 38 70"
                        + "0003 0004" + GIDS + "00001 010 08 02 50 90"
                        + "00 40 c001" + zeros(12) + "c0000201" + zeros(12) + "c0000202");
        frame.has(
                "cm.req.local_id=0x11223344",
                "cm.req.vendor_id=0x0002c9",
                "cm.req.port=7174",
                "cm.req.port_space_name=TCP",
                "cm.req.ca_guid=0x0002c90300000001",
                "cm.req.q_key=0x80010000",
                "cm.req.qpn=0x000123",
                "cm.req.responder_resources=16",
                "cm.req.eecn=0x000456",
                "cm.req.initiator_depth=8",
                "cm.req.remote_eecn=0x000789",
                "cm.req.remote_timeout=20",
                "cm.req.transport_name=UC",
                "cm.req.flow_control=1",
                "cm.req.start_psn=43981",
                "cm.req.local_timeout=19",
                "cm.req.retry_count=6",
                "cm.req.p_key=0xffff",
                "cm.req.mtu=5",
                "cm.req.rdc_exists=0",
                "cm.req.rnr_retry_count=5",
                "cm.req.max_cm_retries=15",
                "cm.req.srq=1",
                "cm.req.ext_transport_name=XRC",
                "cm.req.primary.local_lid=1",
                "cm.req.primary.remote_lid=2",
                "cm.req.primary.remote_gid=fe80::2:c903:0:2",
                "cm.req.primary.flow_label=0x12345",
                "cm.req.primary.rate=3",
                "cm.req.primary.tclass=106",
                "cm.req.primary.hop_limit=64",
                "cm.req.primary.sl=3",
                "cm.req.primary.subnet_local=1",
                "cm.req.primary.ack_timeout=14",
                "cm.req.alternate.local_lid=3",
                "cm.req.alternate.sl=5",
                "cm.req.alternate.ack_timeout=18",
                "ip_cm.ipv=4",
                "ip_cm.srcport=49153",
                "ip_cm.src=192.0.2.1",
                "ip_cm.dst=192.0.2.2",
                "ip_cm.src6=");
        assertThat(frame.summary()).isEqualTo("REQ port=7174 qp=0x123 psn=43981 mtu=4096 tclass=106 sl=3");
    }

    @Test
    void onlyTheRdmaCmsServicesHaveAnAddressHeader() {
        message(0x10, zeros(8) + "0002c90300000002" + zeros(124) + "0040").has("cm.req.port=", "ip_cm.ipv=");
    }

    @Test
    void recordedAddressHeaderOfIpv6() {
        Captures.decode(Captures.sample("rping-ipv6.pcap"))
                .getFirst()
                .has("ip_cm.ipv=6", "ip_cm.src6=2001:db8::1", "ip_cm.dst6=2001:db8::2", "ip_cm.src=");
    }

    @Test
    void receiptAcknowledgement() {
        message(0x11, IDS + "40 c0")
                .has(
                        "cm.mra.local_id=0x11223344",
                        "cm.mra.remote_id=0x55667788",
                        "cm.mra.message_name=REP",
                        "cm.mra.service_timeout=24");
    }

    @Test
    void reject() {
        Decoded frame = message(0x12, IDS + "40 10 001a abcd");
        frame.has(
                "cm.rej.message_name=REP", "cm.rej.info_length=8", "cm.rej.reason=26", "cm.rej.info=abcd" + zeros(70));
        assertThat(frame.summary()).isEqualTo("REJ Invalid path MTU");
    }

    @Test
    void recordedRejectWithoutListener() {
        Captures.decode(Captures.sample("rej-no-listener.pcap"))
                .get(1)
                .has("cm.rej.reason=8", "cm.rej.message_name=REQ");
    }

    @Test
    void reply() {
        message(0x13, IDS + "80010000 000123 aa 000456 bb 00abcd cc 10 08 7b d0 0002c90300000002")
                .has(
                        "cm.rep.remote_id=0x55667788",
                        "cm.rep.q_key=0x80010000",
                        "cm.rep.qpn=0x000123",
                        "cm.rep.eecn=0x000456",
                        "cm.rep.start_psn=43981",
                        "cm.rep.vendor_id=0xaabbcc",
                        "cm.rep.responder_resources=16",
                        "cm.rep.initiator_depth=8",
                        "cm.rep.ack_delay=15",
                        "cm.rep.failover_name=Not supported",
                        "cm.rep.flow_control=1",
                        "cm.rep.rnr_retry_count=6",
                        "cm.rep.srq=1",
                        "cm.rep.ca_guid=0x0002c90300000002");
    }

    @Test
    void readyToUseAndDisconnection() {
        message(0x14, IDS + "ab").has("cm.rtu.local_id=0x11223344", "cm.rtu.private=ab" + zeros(223));
        message(0x15, IDS + "000123 00 cd").has("cm.dreq.remote_qpn=0x000123", "cm.dreq.private=cd" + zeros(219));
        message(0x16, IDS + "ef").has("cm.drep.remote_id=0x55667788", "cm.drep.private=ef" + zeros(223));
    }

    @Test
    void serviceResolution() {
        message(0x17, "11223344 8001 0000 0000000001111c06 0040c001" + zeros(12) + "c0000201")
                .has(
                        "cm.sidr_req.request_id=0x11223344",
                        "cm.sidr_req.p_key=0x8001",
                        "cm.sidr_req.port_space_name=UDP",
                        "cm.sidr_req.port=7174",
                        "ip_cm.src=192.0.2.1");
        message(0x18, "11223344 03 04 aabb 000123 cc 0000000001111c06 01234567")
                .has(
                        "cm.sidr_rep.status_name=No QP available",
                        "cm.sidr_rep.info_length=4",
                        "cm.sidr_rep.vendor_id=0xaabbcc",
                        "cm.sidr_rep.qpn=0x000123",
                        "cm.sidr_rep.port=7174",
                        "cm.sidr_rep.q_key=0x01234567");
    }

    @Test
    void alternatePath() {
        message(0x19, IDS + "00000000 000123 a0 00000000 0003 0004" + GIDS + "123450 6a 40 03 58 70")
                .has(
                        "cm.lap.remote_qpn=0x000123",
                        "cm.lap.remote_timeout=20",
                        "cm.lap.local_lid=3",
                        "cm.lap.remote_lid=4",
                        "cm.lap.local_gid=fe80::2:c903:0:1",
                        "cm.lap.flow_label=0x12345",
                        "cm.lap.tclass=106",
                        "cm.lap.hop_limit=64",
                        "cm.lap.rate=3",
                        "cm.lap.sl=5",
                        "cm.lap.subnet_local=1",
                        "cm.lap.ack_timeout=14");
        message(0x1A, IDS + "48 0d 0000 ab")
                .has("cm.apr.info_length=72", "cm.apr.status_name=Invalid SL", "cm.apr.info=ab" + zeros(71));
    }
}
