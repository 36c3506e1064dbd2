package org.ibscope.analysis.connection;

import static java.util.Objects.requireNonNull;

import org.ibscope.capture.Bytes;
import org.ibscope.dissect.cm.Rep;
import org.ibscope.dissect.ib.Bth;
import org.ibscope.dissect.ib.Extension;
import org.ibscope.dissect.ib.Opcode;
import org.ibscope.dissect.ib.Operation;
import org.ibscope.dissect.ib.Service;
import org.ibscope.dissect.ip.Ipv4;
import org.ibscope.dissect.mad.Mad;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Packet;

/** The packet being tracked: the few fields that tracking needs, and what was found out. One instance is reused. */
final class Segment {
    /** What a packet is to its sequence. */
    enum Role {
        NEW,
        RESEND,
        /** A copy that a mirror, the sniffer or the link made. */
        DUPLICATE,
        /** First seen after a successor. */
        LATE
    }

    private static final int BTH_BYTES = 12;
    private static final int IPV4 = 4;

    Opcode opcode = Opcode.of(0);
    int psn;
    int payload;
    int ipId;
    long frame;
    long time;

    /** The destination QP and, above it, a datagram's source QP plus one. */
    long key;

    /** Equal in copies of one packet: the opcode, the PSN, 16 bits that stand for the content, and the IP ID. */
    long print;

    /** The word after the BTH, which in a response is the AETH. */
    int firstWord;

    /** Whether the extension headers may be read. */
    boolean isWhole;

    Role role = Role.NEW;

    /** Whether a NAK that fits several unpaired requesters named this PSN. */
    boolean mayBeAsked;

    /** PSNs that were skipped just before this packet. */
    long gap;

    /** The earlier frame that this one repeats, or 0. */
    long originalFrame;

    /** The frame that this one answers, or 0. */
    long requestFrame;

    long responseNanos;

    void read(Packet packet) {
        Envelope envelope = packet.envelope();
        byte[] data = packet.data();
        int bth = envelope.bthOffset;
        int code = (int) Bth.OPCODE.get(data, bth);
        opcode = Opcode.of(code);
        psn = (int) Bth.PSN.get(data, bth);
        key = Bth.DEST_QP.get(data, bth);
        payload = envelope.payloadLength;
        frame = packet.number();
        time = packet.relativeTime();
        isWhole = envelope.payloadOffset != Envelope.ABSENT;
        int rest = bth + BTH_BYTES;
        int known =
                Math.min(packet.capturedEnd(), isWhole ? envelope.payloadOffset + payload : Integer.MAX_VALUE) - rest;
        firstWord = known >= Integer.BYTES ? Bytes.getInt(data, rest) : 0;
        long moreWords = known >= Integer.BYTES + Long.BYTES ? Bytes.getLongLe(data, rest + Integer.BYTES) : 0;
        long content = ((firstWord * 65_599L + payload) * 65_599 + moreWords) * 0x9E37_79B9_7F4A_7C15L;
        ipId = envelope.carrier == Envelope.Carrier.ROCE_V2 && Ipv4.VERSION.get(data, envelope.networkOffset) == IPV4
                ? (int) Ipv4.ID.get(data, envelope.networkOffset)
                : 0;
        print = ((long) code << 56) | ((long) psn << 32) | ((content >>> 48) << 16) | ipId;
        role = Role.NEW;
        mayBeAsked = false;
        gap = originalFrame = requestFrame = 0;
        if (opcode.service() == Service.UD && isWhole) {
            readDatagram(packet);
        }
    }

    /** Datagrams need not be numbered at all, so the ICRC must tell them apart. */
    private void readDatagram(Packet packet) {
        Envelope envelope = packet.envelope();
        key = datagramKey(key, Extension.SOURCE_QP.get(packet.data(), envelope.bthOffset + BTH_BYTES));
        if (envelope.checked) {
            int pad = (int) Bth.PAD.get(packet.data(), envelope.bthOffset);
            print ^= Integer.toUnsignedLong(Bytes.getInt(packet.data(), envelope.payloadOffset + payload + pad));
        }
    }

    /** A CM message is known by its sender, its attribute and its communication ID as well. */
    void identifyCm(Packet packet) {
        Envelope envelope = packet.envelope();
        Layer mad = requireNonNull(Mad.in(packet));
        int body = mad.offset() + Mad.LAYOUT.size();
        long id = body + Rep.LOCAL_ID.end() <= packet.capturedEnd() ? Rep.LOCAL_ID.get(packet.data(), body) : 0;
        print ^= (((envelope.sourceLow * 65_599 + id) * 65_599) + Mad.ATTRIBUTE.get(mad)) * 0x9E37_79B9_7F4A_7C15L;
    }

    /** Makes it a duplicate of a frame, unless that is 0. */
    boolean copies(long original) {
        if (original != 0) {
            role = Role.DUPLICATE;
            originalFrame = original;
        }
        return original != 0;
    }

    private static long datagramKey(long destinationQp, long sourceQp) {
        return ((sourceQp + 1) << 24) | destinationQp;
    }

    /** The key of a datagram's answers, or {@link Direction#UNNAMED} if the packet names no source QP. */
    long oppositeKey() {
        return key > Psn.MASK ? datagramKey((key >> 24) - 1, key & Psn.MASK) : Direction.UNNAMED;
    }

    /** A response's AETH syndrome. A Middle packet has none, and acknowledges. */
    int syndrome() {
        return opcode.isMiddle() ? 0 : firstWord >>> 24;
    }

    /** {@link Aeth#ACK}, {@link Aeth#RNR_NAK} or {@link Aeth#NAK}. */
    int answer() {
        return (syndrome() >> 5) & 3;
    }

    /** Whether a request needs more than an ACK. */
    boolean fetches() {
        return opcode.operation() != Operation.SEND && opcode.operation() != Operation.WRITE;
    }

    int msn() {
        return firstWord & Psn.MASK;
    }

    /** Where a request's RETH or atomic header lies, which begin alike, or -1. */
    int targetOffset(Packet packet) {
        int offset = Math.max(opcode.offsetOf(Extension.RETH), opcode.offsetOf(Extension.ATOMIC));
        return offset < 0 || !isWhole ? -1 : packet.envelope().bthOffset + offset;
    }

    /** The length in a request's RETH, or -1. */
    long dmaLength(Packet packet) {
        int offset = opcode.offsetOf(Extension.RETH);
        return offset < 0 || !isWhole
                ? -1
                : Extension.DMA_LENGTH.get(packet.data(), packet.envelope().bthOffset + offset);
    }

    /** The part of a print that a request and its resend share, besides the PSN. */
    static int contentOf(long print) {
        return (int) ((print >>> 56) << 16) | ((int) print >>> 16);
    }
}
