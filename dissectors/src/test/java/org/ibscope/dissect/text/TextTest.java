package org.ibscope.dissect.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    /** Both sides of each power of two and of ten, and seeded values of every width. */
    private static long[] numbers() {
        Random random = new Random(1);
        LongStream powers = LongStream.concat(
                LongStream.iterate(1, power -> power * 2).limit(64),
                LongStream.iterate(1, power -> power * 10).limit(20));
        return LongStream.concat(
                        powers.flatMap(power -> LongStream.of(power - 1, power, -power)),
                        random.longs(1000).map(value -> value >> random.nextInt(Long.SIZE)))
                .toArray();
    }

    @Test
    void numbersMatchTheJdk() {
        for (long value : numbers()) {
            assertThat(new Text(0).dec(value)).hasToString(Long.toUnsignedString(value));
            assertThat(new Text(0).signed(value)).hasToString(Long.toString(value));
            assertThat(new Text(0).hex(value)).hasToString("0x" + Long.toHexString(value));
            assertThat(Addresses.mac(value, new Text(0)))
                    .hasToString(HexFormat.ofDelimiter(":")
                            .formatHex(ByteBuffer.allocate(8).putLong(value).array(), 2, 8));
        }
    }

    @Test
    void aLabelOfAnyLengthIsCopiedWhole() {
        String words = "Backward Congestion Notification → 0123456789";
        for (int length = 0; length <= words.length(); length++) {
            String label = words.substring(0, length);
            assertThat(new Text(0).add('|').add(new Label(label)).add('|')).hasToString("|" + label + "|");
        }
    }

    @Test
    void everyShortNumberAndOctetMatchesTheJdk() throws UnknownHostException {
        for (int value = 0; value <= 1000; value++) {
            assertThat(new Text(0).dec(value)).hasToString(Integer.toString(value));
            byte[] address = {(byte) value, (byte) (value / 4), (byte) (255 - value), (byte) (value * 7)};
            assertThat(Addresses.ipv4(ByteBuffer.wrap(address).getInt(), new Text(0)))
                    .hasToString(InetAddress.getByAddress(address).getHostAddress());
        }
    }

    @Test
    void aColumnIsPaddedOnItsLeftAndNeverCut() {
        for (int width = 1; width <= 16; width++) {
            for (int length = 0; length <= 18; length++) {
                String cell = "abcdefghijklmnopqr".substring(0, length);
                assertThat(new Text(0).add('|').add(cell).alignRight(1, width))
                        .hasToString(("|%" + width + "s").formatted(cell));
            }
        }
    }

    @Test
    void instantsMatchTheJdk() {
        for (long nanos : numbers()) {
            String text = Times.instant(nanos, new Text()).toString();
            assertThat(text).hasSize(30);
            assertThat(Instant.parse(text)).isEqualTo(Instant.EPOCH.plusNanos(nanos));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "::",
                "::1",
                "1::",
                "fe80::2:c903:0:1f2d",
                "2001:db8:0:1:1:1:1:1",
                "2001:0:0:1::1",
                "2001:db8::1:0:0:1"
            })
    void ipv6IsCanonical(String address) throws UnknownHostException {
        ByteBuffer bytes = ByteBuffer.wrap(InetAddress.getByName(address).getAddress());
        assertThat(Addresses.ipv6(bytes.getLong(), bytes.getLong(), new Text())).hasToString(address);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0 ns",
        "999, 999 ns",
        "4096, 4.1 us",
        "640000, 640 us",
        "999600, 1 ms",
        "655360000, 655 ms",
        "30800000000, 30.8 s",
        "-1250000, -1.25 ms"
    })
    void durationsHaveThreeDigits(long nanos, String expected) {
        assertThat(Times.duration(nanos)).isEqualTo(expected);
    }

    @Test
    void textFromACaptureCannotDriveATerminalOrBreakJson() {
        byte[] hostile = "a\33[2J\"\233\0hidden".getBytes(ISO_8859_1);
        Text text = new Text().untrusted(hostile, 0, hostile.length);
        assertThat(text).hasToString("a\\x1b[2J\"\\x9b");
        assertThat(text.escapeJson(0)).hasToString("a\\\\x1b[2J\\\"\\\\x9b");
    }
}
