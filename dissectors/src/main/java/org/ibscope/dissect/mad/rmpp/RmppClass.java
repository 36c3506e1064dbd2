package org.ibscope.dissect.mad.rmpp;

import org.ibscope.dissect.mad.Mad;
import org.ibscope.dissect.mad.MadClass;
import org.ibscope.dissect.mad.common.Attributes;
import org.ibscope.dissect.model.Packet;

/** A management class whose messages may span several MADs. Places named {@code mad} are in the packet's data. */
public interface RmppClass extends MadClass {
    /** How much of a message some data is. */
    enum Extent {
        /** RMPP is not active: the data fills its MAD, and has no stated length. */
        STANDALONE,
        /** The start of a transfer that is still under way. */
        PART,
        /** All of a transfer. */
        WHOLE
    }

    /** Where the data begins in each MAD. */
    int dataOffset();

    /** Adds the class's own header, which follows RMPP's. */
    default void dissectHeader(Packet packet, int mad) {}

    /**
     * Adds a message's data.
     *
     * @param bytes the packet's own, of which some may not have been captured, or reassembled ones
     * @param fresh where the bytes begin that no earlier frame has shown
     */
    void dissectData(Packet packet, int mad, byte[] bytes, int start, int fresh, int end, Extent extent);

    /** Serves as {@link #dissectData} for messages that are one attribute. */
    static void dissectAttribute(Attributes attributes, Packet packet, int mad, byte[] bytes, int fresh, int end) {
        if (packet.owns(bytes)) {
            attributes.dissect(packet, mad, fresh, end, 0);
        } else if (fresh < end) {
            packet.add(Mad.DATA, bytes, fresh, end - fresh);
        }
    }
}
