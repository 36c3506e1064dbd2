package org.ibscope.dissect.mad.rmpp;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.ibscope.dissect.mad.sa.Sa;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Decoded;
import org.ibscope.dissect.testing.Mads;
import org.ibscope.dissect.testing.Pcap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReassemblyTest {
    private static final int DATA_PER_SEGMENT = 200;

    /** The segments of a table of PathRecords whose DLIDs count from 1. */
    private static List<Mads> table(int records) {
        ByteBuffer data = ByteBuffer.allocate(64 * records);
        for (int i = 0; i < records; i++) {
            data.putShort(64 * i + 40, (short) (i + 1));
        }
        int count = Math.max(1, (data.capacity() + DATA_PER_SEGMENT - 1) / DATA_PER_SEGMENT);
        List<Mads> segments = new ArrayList<>();
        for (int number = 1; number <= count; number++) {
            byte[] part = new byte[Math.min(DATA_PER_SEGMENT, data.remaining())];
            data.get(part);
            int length = number == count ? 20 + part.length : number == 1 ? 20 * count + data.capacity() : 0;
            segments.add(segment(number, number == count, length).at(56, part));
        }
        return segments;
    }

    private static Mads segment(long number, boolean last, long length) {
        return Mads.of(3, 0x92, 0x35)
                .at(24, "01 01 %02x 00 %08x %08x", 1 | (number == 1 ? 2 : 0) | (last ? 4 : 0), number, length)
                .at(44, "0008");
    }

    private static Pcap capture(List<Mads> mads) {
        Pcap file = Pcap.infiniband();
        mads.forEach(mad -> file.add(mad.frame(1, 2)));
        return file;
    }

    private static List<Decoded> decode(List<Mads> mads) {
        return Captures.decode(capture(mads).bytes());
    }

    private static List<String> findings(Mads... mads) {
        return decode(List.of(mads)).stream()
                .flatMap(frame -> frame.findings().stream())
                .toList();
    }

    @Test
    void theWholeTableStandsOnTheLastSegmentAndEachEarlierOneShowsWhatItAdds() {
        List<Decoded> frames = decode(table(10));
        frames.get(0).has("rmpp.length=720", "sa.partial=1", "pathrecord.dlid=1,2,3");
        frames.get(1).has("sa.first_record=3", "pathrecord.dlid=4,5,6", "reassembly.complete=0");
        frames.get(3).has("rmpp.length=60", "sa.partial=0", "pathrecord.dlid=1,2,3,4,5,6,7,8,9,10");
        frames.get(3).has("reassembly.first_frame=1", "reassembly.segments=4", "reassembly.bytes=640");
        assertThat(frames)
                .extracting(Decoded::summary)
                .containsExactly(
                        "GetTableResp PathRecord segment 1 of 4 records 1-3",
                        "GetTableResp PathRecord segment 2 records 4-6",
                        "GetTableResp PathRecord segment 3 records 7-9",
                        "GetTableResp PathRecord segment 4 (last) 10 records");
    }

    @ParameterizedTest
    @CsvSource({"11234, 5", "1212334, 7", "123434, 4", "4321, 4", "1342, 4", "2143, 4", "144232, 5"})
    void repeatsAndReorderingGiveTheTableOnce(String order, int completingFrame) {
        List<Mads> segments = table(10);
        List<Decoded> frames = decode(
                order.chars().mapToObj(digit -> segments.get(digit - '1')).toList());
        assertThat(frames).allSatisfy(frame -> assertThat(frame.findings()).isEmpty());
        assertThat(frames)
                .filteredOn(frame -> frame.get("sa.partial").equals("0"))
                .singleElement()
                .satisfies(
                        frame -> frame.has("frame.number=" + completingFrame, "pathrecord.dlid=1,2,3,4,5,6,7,8,9,10"));
        assertThat(frames)
                .filteredOn(frame -> frame.get("reassembly.repeat").equals("1"))
                .hasSize(order.length() - 4);
    }

    @Test
    void anUnfinishedTransferShowsItsRecordsUpToTheGapAndInventsNone() {
        List<Mads> segments = table(10);
        assertThat(decode(List.of(segments.get(0), segments.get(2), segments.get(3))))
                .extracting(frame -> frame.get("pathrecord.dlid") + "/" + frame.get("reassembly.complete"))
                .containsExactly("1,2,3/0", "/0", "/0");
    }

    @Test
    void transfersToTwoHostsWithOneTransactionIdStayApart() {
        Pcap file = Pcap.infiniband();
        List<Mads> longer = table(6);
        List<Mads> shorter = table(4);
        for (int i = 0; i < 2; i++) {
            file.add(longer.get(i).frame(1, 2), shorter.get(i).frame(1, 3));
        }
        assertThat(Captures.decode(file.bytes()))
                .extracting(frame -> frame.get("sa.count"))
                .containsExactly("3", "3", "6", "4");
    }

    @Test
    void aTransactionIdThatIsUsedAgainBeginsANewTable() {
        Pcap file = capture(table(4)).add(Mads.of(3, 0x12, 0x35).frame(2, 1));
        List<Mads> second = table(6);
        file.add(second.get(1).frame(1, 2), second.get(0).frame(1, 2));
        Captures.decode(file.bytes()).get(4).has("sa.count=6", "reassembly.first_frame=4");
    }

    @Test
    void anAckIsNoQueryAndAnEmptyTableHasNoRecord() {
        Decoded ack =
                Mads.of(3, 0x12, 0x35).at(24, "01 02 01 00 00000001 00000041").decode();
        assertThat(ack.has("pathrecord.dlid=").summary())
                .endsWith("RMPP ACK segment 1 window=65 for GetTableResp PathRecord");
        Decoded empty = table(0).getFirst().at(44, "0000").decode().has("sa.count=0", "pathrecord.dlid=");
        assertThat(empty.summary()).isEqualTo("GetTableResp PathRecord empty table");
        assertThat(empty.findings()).isEmpty();
    }

    @Test
    void exactlyTheClassesThatHaveRmppShowIt() {
        for (int code = 0; code < 256; code++) {
            boolean has =
                    code == 0x03 || code == 0x06 || code == 0x10 || code == 0x12 || (code >= 0x30 && code <= 0x4F);
            Mads.of(code, 0x81, 0x99)
                    .at(24, "01 01 07 00 00000001 00000040")
                    .decode()
                    .has("rmpp.segment=" + (has ? "1" : ""));
        }
    }

    @ParameterizedTest
    @CsvSource({"0x30, 40", "0x06, 64"})
    void eachClassJoinsFromItsOwnOffset(int managementClass, int offset) {
        int header = offset - 36;
        Mads first = Mads.of(managementClass, 0x81, 0x99).at(24, "01 01 03 00 00000001 %08x", 221 + header);
        Mads last = Mads.of(managementClass, 0x81, 0x99).at(24, "01 01 05 00 00000002 %08x", 1 + header);
        assertThat(decode(List.of(first.at(offset, "aa").at(255, "bb"), last.at(offset, "ccdd")))
                        .get(1)
                        .get("mad_data.bytes"))
                .isEqualTo("aa" + "00".repeat(254 - offset) + "bbcc");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            02 01 07 00 00000001 00000054 | 0008 | The RMPP version is 2
            01 09 01 00 00000001 00000000 | 0008 | The RMPP type 9
            01 01 01 00 00000000 00000000 | 0008 | can have a segment 0
            01 01 01 00 ffffffff 00000000 | 0008 | can have a segment 4294967295
            01 01 03 00 00000002 00000000 | 0008 | The First flag is 1 on RMPP segment 2
            01 01 07 00 00000001 00000013 | 0008 | claims 19 bytes
            01 01 07 00 00000001 ffffffff | 0019 | claims 4294967295 bytes
            01 01 07 00 00000001 00000054 | 0000 | records 0 bytes apart
            01 01 07 00 00000001 00000054 | 0002 | records 16 bytes apart
            01 01 07 00 00000001 00000054 | ffff | no whole number
            01 01 07 00 00000001 00000060 | 0008 | 76 bytes are no whole number of 64-byte records
            01 02 01 00 00000005 00000004 | 0008 | ends the window before it
            01 03 01 01 00000000 00000000 | 0008 | STOP ends the transfer: Resources exhausted
            01 04 01 7e 00000000 00000000 | 0008 | ABORT ends the transfer: Too many retries
            """)
    void aHeaderThatLiesGivesOneFinding(String rmpp, String stride, String words) {
        assertThat(findings(Mads.of(3, 0x92, 0x35).at(24, rmpp).at(44, stride)))
                .singleElement()
                .asString()
                .startsWith("mad.rmpp-broken")
                .contains(words);
    }

    @Test
    void segmentsThatContradictEachOtherGiveAFinding() {
        assertThat(findings(segment(1, false, 0xFFFF_FFFFL), segment(2, true, 76)))
                .containsExactly(
                        "mad.rmpp-broken: The first RMPP segment announced 4294967295 bytes, but the 2 segments hold 296");
        assertThat(findings(segment(1, false, 296), segment(2, false, 0)))
                .singleElement()
                .asString()
                .contains("past the 296 bytes");
        assertThat(findings(segment(2, true, 76), segment(9, false, 0)))
                .singleElement()
                .asString()
                .contains("9 lies past segment 2");
        assertThat(findings(segment(9, false, 0), segment(2, true, 76)))
                .singleElement()
                .asString()
                .contains("9 lies past segment 2");
        assertThat(findings(segment(1, false, 0), segment(2, true, 76)))
                .as("a length left open")
                .isEmpty();
    }

    @Test
    void aHugeSegmentNumberReservesNoRoom() {
        Transfer transfer = new Transfer(1);
        transfer.add(19_000_000, new byte[DATA_PER_SEGMENT], 0, DATA_PER_SEGMENT);
        assertThat(transfer.joined()).isEmpty();
        assertThat(transfer.heldSegments()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"-1, 1", "0, 0"})
    void pastTheLimitTheQuietestTransferIsForgotten(int beyondLimit, int completes) {
        List<Mads> segments = table(4);
        Pcap file = capture(segments.subList(0, 1));
        Mads other = segment(2, false, 0);
        for (int i = 0; i < Reassembly.MAX_TRANSFERS + beyondLimit; i++) {
            file.add(other.at(8, "%08x", i + 1).frame(1, 2));
        }
        long[] last = new long[1];
        Captures.run(
                file.add(segments.get(1).frame(1, 2)).bytes(),
                frame -> last[0] = Reassembly.COMPLETE.get(requireNonNull(frame.find(Reassembly.LAYOUT))));
        assertThat(last[0]).isEqualTo(completes);
    }

    @Test
    void aTransferThatNeverEndsHoldsNoMoreThanTheLimit() {
        Reassembly reassembly = new Reassembly(100);
        List<Long> held = new ArrayList<>();
        Captures.run(
                capture(LongStream.range(0, 1000)
                                .mapToObj(n -> segment(2 + 7 * n, false, 0))
                                .toList())
                        .bytes(),
                frame -> {
                    reassembly.accept(frame);
                    held.add(Reassembly.SEGMENTS.get(requireNonNull(frame.find(Reassembly.LAYOUT))));
                });
        assertThat(Collections.max(held)).isEqualTo(101);
    }

    @Test
    void everyRecordOfATableTooLongForOneFrameIsShownOnSome() {
        int records = 65_536 + 10;
        int segments = (8 * records + DATA_PER_SEGMENT - 1) / DATA_PER_SEGMENT;
        List<Mads> links = LongStream.rangeClosed(1, segments)
                .mapToObj(n -> segment(n, n == segments, n == segments ? 20 + 8 * records % DATA_PER_SEGMENT : 0)
                        .at(16, "0020")
                        .at(44, "0001"))
                .toList();
        BitSet shown = new BitSet();
        Captures.run(capture(links).bytes(), frame -> {
            Layer sa = requireNonNull(frame.find(Sa.LAYOUT));
            shown.set((int) Sa.FIRST_RECORD.get(sa), (int) (Sa.FIRST_RECORD.get(sa) + Sa.COUNT.get(sa)));
        });
        assertThat(shown.cardinality()).isEqualTo(records);
    }
}
