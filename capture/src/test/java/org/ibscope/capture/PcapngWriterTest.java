package org.ibscope.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class PcapngWriterTest {
    private static final String SECTION =
            "0a0d0d0a 2c000000 4d3c2b1a 0100 0000 ffffffffffffffff 0400 0700 696273636f706500 00000000 2c000000";
    private static final String ETHERNET = "01000000 20000000 0100 0000 00000000 0900 0100 09000000 00000000 20000000";
    private static final byte[] FRAME = {(byte) 0xAB, (byte) 0xCD};

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final PcapngWriter writer = new PcapngWriter(file);

    private String finished() throws IOException {
        writer.finish();
        return HexFormat.of().formatHex(file.toByteArray());
    }

    @Test
    void aFileWithNoFrameStillDescribesAnInterface() throws IOException {
        assertThat(finished()).isEqualToIgnoringWhitespace(SECTION + ETHERNET);
    }

    @Test
    void theOriginalLengthIsNeverBelowTheCapturedOne() throws IOException {
        writer.frame(FRAME, 0, 2, 1, 0x1_0000_0002L, LinkType.ETHERNET, 7);
        assertThat(finished())
                .isEqualToIgnoringWhitespace(SECTION + ETHERNET
                        + "06000000 24000000 00000000 01000000 02000000 02000000 02000000 abcd0000 24000000");
    }

    @Test
    void dropsFollowTheLastFrameAsInterfaceStatistics() throws IOException {
        writer.frame(FRAME, 0, 2, 2, 0x1_0000_0002L, LinkType.ETHERNET, 0);
        writer.finish(0x123);
        assertThat(HexFormat.of().formatHex(file.toByteArray()))
                .endsWith(
                        "abcd0000 24000000 05000000 28000000 00000000 01000000 02000000 07000800 2301000000000000 00000000 28000000"
                                .replace(" ", ""));
    }

    @Test
    void erfRecordsCountTheirOwnDrops() throws IOException {
        writer.frame(FRAME, 0, 2, 2, 0, LinkType.ERF, 0);
        writer.finish(0x123);
        assertThat(HexFormat.of().formatHex(file.toByteArray())).endsWith("abcd0000" + "24000000");
    }

    @Test
    void aCommentThatIsTooLongIsCutBetweenCharacters() throws IOException {
        byte[] text = ("a" + "é".repeat(40_000)).getBytes(UTF_8);
        writer.frame(FRAME, 0, 2, 2, 0, LinkType.ETHERNET, 0);
        writer.comment(text, text.length);
        assertThat(finished())
                .contains("abcd0000" + "0100fbff" + "61c3a9")
                .endsWith("c3a900" + "00000000" + "28000100");
    }
}
