package org.ibscope.dissect.cm;

import org.ibscope.dissect.ib.Bth;
import org.ibscope.dissect.ib.Opcode;
import org.ibscope.dissect.ib.Operation;
import org.ibscope.dissect.ib.Service;
import org.ibscope.dissect.model.Conversation;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Segment;

/** The packets that one QP receives. It describes each in turn to the connection's protocol. */
final class Direction implements Segment {
    private static final int NO_PSN = -1;
    private static final int PSN_MASK = 0xFF_FFFF;
    private static final int LONGEST_MESSAGE = Integer.MAX_VALUE;

    final long key;
    final Connection connection;
    final Conversation conversation;
    private final Side sender;
    private Opcode opcode = Opcode.of(0);
    private int psn;
    private boolean repeat;
    private int highestPsn = NO_PSN;
    private int firstPsn = NO_PSN;
    private int firstLength;

    Direction(long key, Connection connection, Side sender) {
        this.key = key;
        this.connection = connection;
        this.sender = sender;
        conversation = connection.conversation;
    }

    void accept(Packet packet, Opcode packetOpcode) {
        Envelope envelope = packet.envelope();
        opcode = packetOpcode;
        psn = (int) Bth.PSN.get(packet.data(), envelope.bthOffset);
        repeat = false;
        if (opcode.operation().isRequest() && opcode.service() != Service.UD) {
            repeat = highestPsn != NO_PSN && ((highestPsn - psn) & PSN_MASK) <= PSN_MASK / 2;
            highestPsn = repeat ? highestPsn : psn;
        }
        int at = envelope.payloadOffset;
        if (isSend() && beginsMessage()) {
            firstPsn = endsMessage() ? NO_PSN : psn;
            firstLength = envelope.payloadLength;
            conversation.message(this, packet, at, at + envelope.payloadLength);
        } else if (opcode.operation().hasPayload()) {
            conversation.data(this, packet, at, at + envelope.payloadLength);
            firstPsn = isSend() && endsMessage() ? NO_PSN : firstPsn;
        }
    }

    @Override
    public Side sender() {
        return sender;
    }

    @Override
    public boolean isSend() {
        return opcode.operation() == Operation.SEND;
    }

    @Override
    public boolean beginsMessage() {
        return opcode.beginsMessage();
    }

    @Override
    public boolean endsMessage() {
        return opcode.endsMessage();
    }

    @Override
    public int psn() {
        return psn;
    }

    /** All packets of a message but its last are as long as its first. */
    @Override
    public int offset() {
        if (beginsMessage()) {
            return 0;
        }
        int packets = (psn - firstPsn) & PSN_MASK;
        long bytes = (long) packets * firstLength;
        boolean known = isSend() && firstPsn != NO_PSN && packets <= PSN_MASK / 2 && bytes <= LONGEST_MESSAGE;
        return known ? (int) bytes : UNKNOWN_OFFSET;
    }

    @Override
    public boolean isRepeat() {
        return repeat;
    }
}
