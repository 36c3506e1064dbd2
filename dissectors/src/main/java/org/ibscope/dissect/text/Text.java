package org.ibscope.dissect.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.ibscope.capture.Bytes;

/** A growing buffer of UTF-8 with quick writers for numbers. One thread uses it at a time. */
public final class Text {
    /** Writers store whole words, and so may overshoot by less than this. */
    private static final int SLACK = 32;

    private static final long ZEROS = 0x3030_3030_3030_3030L;
    private static final long BLANKS = 0x2020_2020_2020_2020L;
    private static final long HEX_PREFIX = '0' | 'x' << 8;
    private static final int EIGHT_DIGITS = 100_000_000;
    private static final long NANOS_PER_SECOND = 1_000_000_000L;

    /** The numbers below 1000: up to three digits, the first in the lowest byte, and their count in the highest. */
    private static final int[] SMALL = new int[1000];

    static {
        for (int value = 0; value < SMALL.length; value++) {
            int leading = value < 10 ? 0 : SMALL[value / 10];
            SMALL[value] = leading + (1 << 24) + (('0' + value % 10) << (8 * (leading >>> 24)));
        }
    }

    private byte[] bytes;
    private int length;

    public Text() {
        this(128);
    }

    public Text(int capacity) {
        bytes = new byte[capacity + SLACK];
    }

    public int length() {
        return length;
    }

    /** The buffer itself, valid up to {@link #length} until the next write. */
    public byte[] bytes() {
        return bytes;
    }

    public Text truncate(int newLength) {
        length = newLength;
        return this;
    }

    private byte[] room(int more) {
        if (bytes.length - length < more + SLACK) {
            grow(more);
        }
        return bytes;
    }

    private void grow(int more) {
        bytes = Arrays.copyOf(bytes, Math.max(bytes.length + bytes.length / 2, length + more + SLACK));
    }

    /** Adds one ASCII character. */
    public Text add(char ascii) {
        room(1)[length++] = (byte) ascii;
        return this;
    }

    public Text add(char ascii, char next) {
        return word(ascii | next << Byte.SIZE, 2);
    }

    public Text add(byte[] utf8) {
        return add(utf8, 0, utf8.length);
    }

    public Text add(byte[] utf8, int from, int count) {
        System.arraycopy(utf8, from, room(count), length, count);
        length += count;
        return this;
    }

    public Text add(Label label) {
        if (label.length > Label.WORDS_BYTES) {
            return add(label.bytes);
        }
        byte[] into = room(0);
        int at = length;
        length = at + label.length;
        Bytes.putLongLe(into, at, label.first);
        Bytes.putLongLe(into, at + Long.BYTES, label.second);
        Bytes.putLongLe(into, at + 2 * Long.BYTES, label.third);
        Bytes.putLongLe(into, at + 3 * Long.BYTES, label.fourth);
        return this;
    }

    public Text add(Text other) {
        return add(other.bytes, 0, other.length);
    }

    /** Adds the program's own words. Text from a capture goes through {@link #untrusted}. */
    public Text add(String words) {
        int count = words.length();
        byte[] into = room(count);
        int at = length;
        for (int i = 0; i < count; i++) {
            char c = words.charAt(i);
            if (c >= 0x80) {
                return add(words.getBytes(UTF_8));
            }
            into[at + i] = (byte) c;
        }
        length = at + count;
        return this;
    }

    /** Adds a string from a capture, up to its first NUL. Whatever is not printable ASCII becomes {@code \xNN}. */
    public Text untrusted(byte[] data, int from, int count) {
        for (int at = from; at < from + count && data[at] != 0; at++) {
            if (data[at] >= ' ' && data[at] != 0x7F) {
                add((char) data[at]);
            } else {
                add("\\x").hexDigits(data[at] & 0xFF, 2);
            }
        }
        return this;
    }

    /** Adds a number, taken as unsigned. */
    public Text dec(long value) {
        if (value >= 0 && value < SMALL.length) {
            int small = SMALL[(int) value];
            return word(small, small >>> 24);
        }
        if (value < 0 || value >= EIGHT_DIGITS) {
            return wideDec(value);
        }
        long digits = digits((int) value);
        int leadingZeroBits = Long.numberOfTrailingZeros(digits | 1L << 56) & ~7;
        return word((digits | ZEROS) >>> leadingZeroBits, 8 - (leadingZeroBits >> 3));
    }

    /** Adds the lowest two bytes of a number in decimal, the higher first, each followed by a dot. */
    Text dottedPair(int octets) {
        int first = SMALL[octets >>> 8 & 0xFF];
        int second = SMALL[octets & 0xFF];
        int firstCount = (first >>> 24) + 1;
        return word(dotted(first) | dotted(second) << (8 * firstCount), firstCount + (second >>> 24) + 1);
    }

    private static long dotted(int small) {
        return (small & 0xFF_FFFF) | '.' << (8 * (small >>> 24));
    }

    private Text wideDec(long value) {
        long high = (value >>> 1) / (EIGHT_DIGITS / 2);
        return dec(high).padded((int) (value - high * EIGHT_DIGITS), 8);
    }

    public Text signed(long value) {
        return value < 0 ? add('-').dec(-value) : dec(value);
    }

    /** Adds the last one to eight decimal digits, with leading zeros. */
    public Text padded(int value, int digits) {
        return word((digits(value) | ZEROS) >>> (64 - 8 * digits), digits);
    }

    /** Eight decimal digits, one a byte and the first lowest, found by halving all lanes at once. */
    private static long digits(int value) {
        long fours = value / 10_000 | (long) (value % 10_000) << 32;
        long hundreds = ((fours * 10_486) >>> 20) & 0x7F_0000_007FL;
        long twos = hundreds | (fours - 100 * hundreds) << 16;
        long tens = ((twos * 103) >>> 10) & 0x000F_000F_000F_000FL;
        return tens | (twos - 10 * tens) << 8;
    }

    /** Adds nanoseconds as seconds with nine decimals. */
    public Text seconds(long nanos) {
        if (nanos < 0) {
            add('-');
        }
        return dec(Math.abs(nanos / NANOS_PER_SECOND)).fraction((int) Math.abs(nanos % NANOS_PER_SECOND));
    }

    Text fraction(int nanos) {
        return word('.' | ('0' + nanos / EIGHT_DIGITS) << 8, 2).padded(nanos % EIGHT_DIGITS, 8);
    }

    /** Adds {@code 0x} and as many digits as the value needs. */
    public Text hex(long value) {
        return hex(value, hexLength(value));
    }

    public Text hex(long value, int digits) {
        return digits <= 6
                ? word(HEX_PREFIX | hexWord((int) value) >>> (64 - 8 * digits) << 16, digits + 2)
                : word(HEX_PREFIX, 2).hexDigits(value, digits);
    }

    static int hexLength(long value) {
        return (67 - Long.numberOfLeadingZeros(value | 1)) >> 2;
    }

    /** Adds the last one to sixteen hexadecimal digits, without a prefix. */
    public Text hexDigits(long value, int digits) {
        if (digits > 8) {
            word(hexWord((int) (value >>> 32)) >>> (128 - 8 * digits), digits - 8);
            return word(hexWord((int) value), 8);
        }
        return word(hexWord((int) value) >>> (64 - 8 * digits), digits);
    }

    public Text hexBytes(byte[] data, int from, int count) {
        for (int i = 0; i < count; i += 4) {
            word(hexWord(Bytes.getInt(data, from + i)), 2 * Math.min(4, count - i));
        }
        return this;
    }

    /** Eight hexadecimal digits, the first lowest. */
    static long hexWord(int value) {
        long nibbles = Integer.toUnsignedLong(value);
        nibbles = (nibbles | nibbles << 16) & 0x0000_FFFF_0000_FFFFL;
        nibbles = (nibbles | nibbles << 8) & 0x00FF_00FF_00FF_00FFL;
        nibbles = (nibbles | nibbles << 4) & 0x0F0F_0F0F_0F0F_0F0FL;
        long letters = (nibbles + 0x0606_0606_0606_0606L) >>> 4 & 0x0101_0101_0101_0101L;
        return Long.reverseBytes(nibbles + ZEROS + letters * ('a' - '9' - 1));
    }

    /** Adds up to eight characters, the first in the lowest byte. */
    Text word(long characters, int count) {
        Bytes.putLongLe(room(0), length, characters);
        length += count;
        return this;
    }

    public Text spaces(int count) {
        for (int left = count; left > 0; left -= 8) {
            word(BLANKS, Math.min(left, 8));
        }
        return this;
    }

    /** Pads what was added since {@code start} to a width, on its right. */
    public Text alignLeft(int start, int width) {
        return spaces(start + width - length);
    }

    /** Pads what was added since {@code start} to a width of at most 16, on its left. */
    public Text alignRight(int start, int width) {
        int written = length - start;
        if (written < width) {
            long head = Bytes.getLongLe(room(width), start);
            long tail = Bytes.getLongLe(bytes, start + Long.BYTES);
            Bytes.putLongLe(bytes, start, BLANKS);
            Bytes.putLongLe(bytes, start + Long.BYTES, BLANKS);
            Bytes.putLongLe(bytes, start + width - written, head);
            Bytes.putLongLe(bytes, start + width - written + Long.BYTES, tail);
            length = start + width;
        }
        return this;
    }

    /** Makes what was added since {@code start} fit inside a JSON string. It holds no control character. */
    public Text escapeJson(int start) {
        return escape(start, '\\', '"');
    }

    /** Doubles a quotation mark in what was added since {@code start}, as CSV asks. */
    public Text doubleEach(char quote, int start) {
        return escape(start, quote, quote);
    }

    /** Puts the escape character before itself and before the quote. */
    private Text escape(int start, char escape, char quote) {
        int extra = 0;
        for (int at = start; at < length; at++) {
            extra += bytes[at] == quote || bytes[at] == escape ? 1 : 0;
        }
        byte[] into = room(extra);
        int from = length;
        length += extra;
        for (int to = length; to > from; ) {
            byte c = into[--from];
            into[--to] = c;
            if (c == quote || c == escape) {
                into[--to] = (byte) escape;
            }
        }
        return this;
    }

    @Override
    public String toString() {
        return new String(bytes, 0, length, UTF_8);
    }
}
