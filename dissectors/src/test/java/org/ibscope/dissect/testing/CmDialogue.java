package org.ibscope.dissect.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibscope.dissect.testing.Captures.concat;
import static org.ibscope.dissect.testing.Captures.hex;

import java.util.Arrays;
import java.util.List;
import org.ibscope.dissect.cm.Brief;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.cm.Rej;
import org.ibscope.dissect.cm.Rep;
import org.ibscope.dissect.cm.Req;
import org.ibscope.dissect.ib.Bth;

/** Builds the capture of one connection from host 1 to host 2, with private data and payloads in hexadecimal. */
public final class CmDialogue {
    public static final int CLIENT_QP = 0x11;
    public static final int SERVER_QP = 0x81;
    public static final Route TO_SERVER = Route.of(1, 2);

    private static final int CLIENT_ID = 0xC1;
    private static final int SERVER_ID = 0x5E;

    private final Pcap pcap = Pcap.ethernet();
    private int clientPsn;
    private int serverPsn;

    /** Starts with a request by the RDMA CM. */
    public static CmDialogue toPort(int port, String privateData) {
        Header request = Wire.req(CLIENT_ID, port, CLIENT_QP, 0);
        return new CmDialogue().cm(Cm.REQ, request.put(Req.PRIVATE.offset() + 36, hex(privateData)));
    }

    /** Starts with a request that has no address header. */
    public static CmDialogue toService(long serviceId, String privateData) {
        Header request = Wire.req(CLIENT_ID, 0, CLIENT_QP, 0).set(Req.SERVICE_ID, serviceId);
        return new CmDialogue().cm(Cm.REQ, request.put(Req.PRIVATE.offset(), Arrays.copyOf(hex(privateData), 92)));
    }

    /** So many zero bytes. */
    public static String zeros(int count) {
        return "00".repeat(count);
    }

    public CmDialogue cm(int attribute, Header message) {
        return add(TO_SERVER.roce(Wire.cm(attribute, message)));
    }

    public CmDialogue answer(int attribute, Header message) {
        return add(TO_SERVER.back().roce(Wire.cm(attribute, message)));
    }

    public CmDialogue accept(String privateData) {
        return answer(Cm.REP, Wire.rep(SERVER_ID, CLIENT_ID, SERVER_QP, 0).put(Rep.PRIVATE.offset(), hex(privateData)));
    }

    public CmDialogue reject(int reason, String privateData) {
        return answer(
                Cm.REJ,
                Header.of(Rej.LAYOUT)
                        .set(Rej.REMOTE_ID, CLIENT_ID)
                        .set(Rej.REASON, reason)
                        .put(Rej.PRIVATE.offset(), hex(privateData)));
    }

    /** The client confirms a disconnection. */
    public CmDialogue disconnect() {
        return cm(Cm.DREP, Header.of(Brief.DREP).set(Rep.LOCAL_ID, CLIENT_ID).set(Rep.REMOTE_ID, SERVER_ID));
    }

    public CmDialogue client(String payload) {
        return client(Wire.SEND_ONLY, payload);
    }

    public CmDialogue client(int opcode, String payload) {
        return add(TO_SERVER.roce(send(opcode, SERVER_QP, clientPsn++, hex(payload))));
    }

    public CmDialogue server(String payload) {
        return add(TO_SERVER.back().roce(send(Wire.SEND_ONLY, CLIENT_QP, serverPsn++, hex(payload))));
    }

    /** The client goes back, or packets of its own go missing. */
    public CmDialogue clientAt(int psn) {
        clientPsn = psn;
        return this;
    }

    private static byte[] send(int opcode, int qp, int psn, byte[] payload) {
        int pad = -payload.length & 3;
        return concat(Wire.header(opcode, qp, psn).set(Bth.PAD, pad).bytes(), payload, new byte[pad]);
    }

    public CmDialogue add(byte[] frame) {
        pcap.add(frame);
        return this;
    }

    public byte[] bytes() {
        return pcap.bytes();
    }

    /** The frames, none of which may have a finding. */
    public List<Decoded> decode() {
        List<Decoded> frames = Captures.decode(bytes());
        assertThat(frames).flatMap(Decoded::findings).isEmpty();
        return frames;
    }

    public Decoded last() {
        List<Decoded> frames = decode();
        return frames.getLast();
    }
}
