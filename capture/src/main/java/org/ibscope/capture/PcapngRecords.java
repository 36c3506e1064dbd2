package org.ibscope.capture;

import java.util.ArrayList;
import java.util.List;

/** pcapng: any number of sections and interfaces, and all three packet blocks. */
final class PcapngRecords extends Records {
    static final int SECTION_HEADER = 0x0A0D0D0A;
    static final int BYTE_ORDER_MAGIC = 0x1A2B3C4D;
    static final int INTERFACE_DESCRIPTION = 1;
    static final int INTERFACE_STATISTICS = 5;
    static final int ENHANCED_PACKET = 6;
    static final int IF_TSRESOL = 9;
    static final int ISB_OSDROP = 7;

    private static final int OBSOLETE_PACKET = 2;
    private static final int SIMPLE_PACKET = 3;
    private static final int IF_TSOFFSET = 14;
    private static final int EPB_DROPCOUNT = 4;
    private static final int ISB_IFDROP = 5;
    private static final int DROPS_UNKNOWN = 0xFFFF;
    static final int MAX_INTERFACES = 65_536;

    private final List<Interface> interfaces = new ArrayList<>();
    private int interfacesBefore;

    private static final class Interface {
        final int linkType;
        final long snapLength;
        final PcapngClock clock;
        long droppedByPackets;
        long droppedByDevice;
        long droppedBySystem;

        Interface(int linkType, long snapLength, PcapngClock clock) {
            this.linkType = linkType;
            this.snapLength = snapLength;
            this.clock = clock;
        }

        /** Packet blocks and statistics count the same drops. */
        long dropped() {
            return Math.max(droppedByPackets, droppedByDevice + droppedBySystem);
        }
    }

    @Override
    String name() {
        return "pcapng";
    }

    @Override
    int headerLength() {
        return 12;
    }

    @Override
    long length(byte[] data, int at) throws CaptureException {
        if (Bytes.getInt(data, at) == SECTION_HEADER) {
            bigEndian = Bytes.getInt(data, at + 8) == BYTE_ORDER_MAGIC;
            if (u32(data, at + 8) != BYTE_ORDER_MAGIC) {
                throw new CaptureException("a section header has no byte-order mark");
            }
        }
        long length = u32(data, at + 4);
        if (length < 12 || length % 4 != 0) {
            throw new CaptureException("a block claims the impossible length " + length);
        }
        return length;
    }

    @Override
    void read(FrameBatch batch, int at, int length) throws CaptureException {
        byte[] data = batch.data();
        int body = at + 8;
        int end = at + length - 4;
        if (u32(data, end) != length) {
            throw new CaptureException("the two lengths of a block differ");
        }
        int type = (int) u32(data, at);
        switch (type) {
            case ENHANCED_PACKET, OBSOLETE_PACKET -> packet(batch, type, body, end);
            case SIMPLE_PACKET -> simplePacket(batch, body, end);
            case SECTION_HEADER -> section(data, body, end);
            case INTERFACE_DESCRIPTION -> describe(data, body, end);
            case INTERFACE_STATISTICS -> statistics(data, body, end);
            default -> {}
        }
    }

    private void section(byte[] data, int body, int end) throws CaptureException {
        require(16, body, end);
        if (u16(data, body + 4) != 1) {
            throw new CaptureException("pcapng version " + u16(data, body + 4) + " is not supported");
        }
        interfacesBefore += interfaces.size();
        interfaces.clear();
    }

    private void describe(byte[] data, int body, int end) throws CaptureException {
        require(8, body, end);
        if (interfaces.size() == MAX_INTERFACES) {
            throw new CaptureException("a section has more than " + MAX_INTERFACES + " interfaces");
        }
        int resolution = option(data, body + 8, end, IF_TSRESOL, 1);
        PcapngClock clock = new PcapngClock(
                resolution < 0 ? PcapngClock.MICROSECONDS : data[resolution] & 0xFF,
                longOption(data, body + 8, end, IF_TSOFFSET));
        interfaces.add(new Interface(u16(data, body), u32(data, body + 4), clock));
    }

    private void packet(FrameBatch batch, int type, int body, int end) throws CaptureException {
        byte[] data = batch.data();
        require(20, body, end);
        long id = type == ENHANCED_PACKET ? u32(data, body) : u16(data, body);
        Interface source = described(id);
        long captured = u32(data, body + 12);
        require(20 + captured, body, end);
        long drops = type == ENHANCED_PACKET
                ? longOption(data, body + 20 + padded((int) captured), end, EPB_DROPCOUNT)
                : u16(data, body + 2) % DROPS_UNKNOWN;
        if (drops <= 0 && source.linkType == LinkType.ERF && captured >= ErfRecords.HEADER) {
            drops = ErfRecords.lostBefore(data, body + 20);
        }
        if (drops > 0) {
            dropped -= source.dropped();
            source.droppedByPackets += drops;
            dropped += source.dropped();
        }
        long time = source.clock.nanos(u32(data, body + 4) << 32 | u32(data, body + 8));
        int wire = (int) u32(data, body + 16);
        batch.add(body + 20, (int) captured, wire, time, source.linkType, interfacesBefore + (int) id);
    }

    private void simplePacket(FrameBatch batch, int body, int end) throws CaptureException {
        require(4, body, end);
        Interface source = described(0);
        long wire = u32(batch.data(), body);
        long captured = Math.min(Math.min(wire, end - body - 4), source.snapLength == 0 ? wire : source.snapLength);
        batch.add(body + 4, (int) captured, (int) wire, FrameBatch.NO_TIME, source.linkType, interfacesBefore);
    }

    private void statistics(byte[] data, int body, int end) throws CaptureException {
        require(12, body, end);
        Interface source = described(u32(data, body));
        dropped -= source.dropped();
        // Each counter runs from the start of the capture, and a block may leave either out.
        source.droppedByDevice = Math.max(source.droppedByDevice, longOption(data, body + 12, end, ISB_IFDROP));
        source.droppedBySystem = Math.max(source.droppedBySystem, longOption(data, body + 12, end, ISB_OSDROP));
        dropped += source.dropped();
    }

    private Interface described(long id) throws CaptureException {
        if (id >= interfaces.size()) {
            throw new CaptureException("a block names interface " + id + ", which was never described");
        }
        return interfaces.get((int) id);
    }

    private long longOption(byte[] data, int from, int end, int code) {
        int value = option(data, from, end, code, Long.BYTES);
        return value < 0 ? 0 : u64(data, value);
    }

    /** The place of the option's value, or -1. */
    private int option(byte[] data, int from, int end, int code, int length) {
        for (int at = from; at + 4 + length <= end && u16(data, at) != 0; at += 4 + padded(u16(data, at + 2))) {
            if (u16(data, at) == code && u16(data, at + 2) == length) {
                return at + 4;
            }
        }
        return -1;
    }

    static int padded(int length) {
        return (length + 3) & ~3;
    }

    private static void require(long bytes, int body, int end) throws CaptureException {
        if (bytes > end - body) {
            throw new CaptureException("a block is too short for what it holds");
        }
    }
}
