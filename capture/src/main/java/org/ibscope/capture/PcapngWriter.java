package org.ibscope.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/** Writes frames as pcapng, with nanosecond times. It describes each interface before its first frame. */
public final class PcapngWriter implements Flushable {
    private static final int COMMENT = 1;
    private static final int USER_APPLICATION = 4;
    private static final int LONGEST_OPTION = 0xFFFC;
    private static final byte[] NANOSECONDS = {9};
    private static final byte[] APPLICATION = "ibscope".getBytes(UTF_8);
    private static final int BUFFERED = 128 << 10;

    /** More than a block takes besides its frame and comments. */
    private static final int OVERHEAD = 256;

    private final OutputStream out;
    private final Map<Long, Integer> interfaces = new HashMap<>();
    private ByteBuffer buffer = ByteBuffer.allocate(BUFFERED).order(ByteOrder.LITTLE_ENDIAN);
    private int blockStart;
    private int optionsStart = -1;
    private long lastSource = -1;
    private int lastInterface;
    private long lastStamp;
    private boolean hasErf;

    public PcapngWriter(OutputStream out) {
        this.out = out;
        section();
    }

    /**
     * Starts a frame, to which {@link #comment} may then add. A frame without a time gets the time 0.
     *
     * @param interfaceId any number that tells the frames' sources apart
     */
    public void frame(byte[] data, int from, int captured, int wire, long time, int linkType, int interfaceId)
            throws IOException {
        endBlock();
        if (buffer.position() + captured + OVERHEAD > BUFFERED) {
            flush();
        }
        reserve(captured);
        long source = Integer.toUnsignedLong(interfaceId) << Short.SIZE | linkType;
        if (source != lastSource) {
            lastInterface = describe(source, linkType);
            lastSource = source;
        }
        lastStamp = Math.max(0, time);
        beginBlock(PcapngRecords.ENHANCED_PACKET);
        buffer.putInt(lastInterface)
                .putInt((int) (lastStamp >>> Integer.SIZE))
                .putInt((int) lastStamp)
                .putInt(captured)
                .putInt(Math.max(wire, captured));
        putPadded(data, from, captured);
        optionsStart = buffer.position();
    }

    /** Adds a comment in UTF-8 to the last frame. One past 64 KiB is cut between two characters. */
    public void comment(byte[] text, int length) {
        int kept = Math.min(length, LONGEST_OPTION);
        while (kept > 0 && kept < length && (text[kept] & 0xC0) == 0x80) {
            kept--;
        }
        option(COMMENT, text, kept);
    }

    /** Ends the file. One with no frame is given an interface, without which libpcap refuses it. */
    public void finish() throws IOException {
        finish(0);
    }

    /** Ends the file, and says how many frames the sniffer dropped, unless ERF records say so themselves. */
    public void finish(long dropped) throws IOException {
        endBlock();
        if (interfaces.isEmpty()) {
            describe(LinkType.ETHERNET, LinkType.ETHERNET);
        }
        if (dropped > 0 && !hasErf) {
            reserve(0);
            beginBlock(PcapngRecords.INTERFACE_STATISTICS);
            buffer.putInt(0).putInt((int) (lastStamp >>> Integer.SIZE)).putInt((int) lastStamp);
            optionsStart = buffer.position();
            buffer.putShort((short) PcapngRecords.ISB_OSDROP)
                    .putShort((short) Long.BYTES)
                    .putLong(dropped);
        }
        flush();
    }

    /** Ends the last frame, and hands everything on. */
    @Override
    public void flush() throws IOException {
        endBlock();
        out.write(buffer.array(), 0, buffer.position());
        buffer.clear();
    }

    private void section() {
        interfaces.clear();
        beginBlock(PcapngRecords.SECTION_HEADER);
        buffer.putInt(PcapngRecords.BYTE_ORDER_MAGIC)
                .putShort((short) 1)
                .putShort((short) 0)
                .putLong(-1);
        optionsStart = buffer.position();
        option(USER_APPLICATION, APPLICATION, APPLICATION.length);
        endBlock();
    }

    private int describe(long source, int linkType) {
        Integer known = interfaces.get(source);
        if (known != null) {
            return known;
        }
        if (interfaces.size() == PcapngRecords.MAX_INTERFACES) {
            section();
        }
        hasErf |= linkType == LinkType.ERF;
        beginBlock(PcapngRecords.INTERFACE_DESCRIPTION);
        buffer.putInt(linkType).putInt(0);
        optionsStart = buffer.position();
        option(PcapngRecords.IF_TSRESOL, NANOSECONDS, NANOSECONDS.length);
        endBlock();
        interfaces.put(source, interfaces.size());
        return interfaces.size() - 1;
    }

    private void beginBlock(int type) {
        blockStart = buffer.position();
        buffer.putInt(type).putInt(0);
    }

    private void option(int code, byte[] value, int length) {
        reserve(length);
        buffer.putShort((short) code).putShort((short) length);
        putPadded(value, 0, length);
    }

    private void endBlock() {
        if (optionsStart < 0) {
            return;
        }
        if (buffer.position() > optionsStart) {
            buffer.putInt(0);
        }
        int length = buffer.position() + Integer.BYTES - blockStart;
        buffer.putInt(length).putInt(blockStart + Integer.BYTES, length);
        optionsStart = -1;
    }

    private void putPadded(byte[] data, int from, int length) {
        int end = buffer.position() + PcapngRecords.padded(length);
        buffer.put(data, from, length).putInt(0).position(end);
    }

    private void reserve(int bytes) {
        if (buffer.remaining() < bytes + OVERHEAD) {
            buffer = ByteBuffer.allocate(buffer.capacity() + bytes + OVERHEAD)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(buffer.flip());
        }
    }
}
