package org.ibscope.dissect.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.ibscope.capture.Bytes;

/** Fixed text, such as a JSON key, whose start is kept as four words: {@link Text} stores those faster than it copies an array. */
public final class Label {
    static final int WORDS_BYTES = 4 * Long.BYTES;

    final long first;
    final long second;
    final long third;
    final long fourth;
    final int length;
    final byte[] bytes;

    public Label(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        length = utf8.length;
        bytes = Arrays.copyOf(utf8, Math.max(length, WORDS_BYTES));
        first = Bytes.getLongLe(bytes, 0);
        second = Bytes.getLongLe(bytes, Long.BYTES);
        third = Bytes.getLongLe(bytes, 2 * Long.BYTES);
        fourth = Bytes.getLongLe(bytes, 3 * Long.BYTES);
    }
}
