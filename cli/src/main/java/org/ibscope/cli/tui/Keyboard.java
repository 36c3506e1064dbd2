package org.ibscope.cli.tui;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibscope.cli.tui.state.Event;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/** Turns what the terminal sends into events. A sequence that it does not know is dropped whole. */
final class Keyboard {
    private static final int ESCAPE = 27;

    /** An Esc that nothing follows within this time is the key itself. */
    private static final long SEQUENCE_MILLIS = 20;

    /** Once a sequence has begun, its rest may be held up on the network. */
    private static final long REST_MILLIS = 500;

    private static final int WHEEL_ROWS = 3;

    /** The button, the column and the row of a press, as xterm's SGR mode sends them. A release ends in m. */
    private static final Pattern MOUSE = Pattern.compile("\\[<(\\d{1,5});(\\d{1,5});(\\d{1,5})M");

    private static final int SHIFT_ALT_CTRL = 0x1C;
    private static final int LEFT_BUTTON = 0;
    private static final int WHEEL_UP = 64;
    private static final int WHEEL_DOWN = 65;

    private static final Map<String, String> SEQUENCES = sequences(
            "Up [A OA",
            "Down [B OB",
            "Right [C OC",
            "Left [D OD",
            "Home [H OH [1~ [7~",
            "End [F OF [4~ [8~",
            "PgUp [5~",
            "PgDn [6~",
            "Delete [3~",
            "Shift-Tab [Z",
            "F1 OP [11~ [[A",
            "Enter OM");

    private final NonBlockingReader reader;

    Keyboard(InputStream terminal) {
        reader = NonBlocking.nonBlocking("ibscope-keyboard", new InputStreamReader(terminal, UTF_8));
    }

    private static Map<String, String> sequences(String... keys) {
        Map<String, String> names = new HashMap<>();
        for (String key : keys) {
            List<String> words = List.of(key.split(" ", -1));
            words.subList(1, words.size()).forEach(sequence -> names.put(sequence, words.getFirst()));
        }
        return names;
    }

    /** Waits for input, and gives null if it means nothing here. Throws {@link EOFException} if the terminal is gone. */
    @Nullable
    Event read() throws IOException {
        int first = reader.read();
        if (first < 0) {
            throw new EOFException();
        }
        if (first == ESCAPE) {
            int next = reader.peek(SEQUENCE_MILLIS);
            return next == '[' || next == 'O' ? sequence() : new Event.Key("Esc");
        }
        return new Event.Key(
                switch (first) {
                    case '\r', '\n' -> "Enter";
                    case '\t' -> "Tab";
                    case '\b', 0x7F -> "Backspace";
                    default -> first < ' ' ? "Ctrl-" + (char) (first + '@') : character((char) first);
                });
    }

    private String character(char first) throws IOException {
        return Character.isHighSurrogate(first) ? "" + first + (char) reader.read() : String.valueOf(first);
    }

    private @Nullable Event sequence() throws IOException {
        StringBuilder sequence = new StringBuilder().appendCodePoint(reader.read());
        for (int next = reader.read(REST_MILLIS); next >= 0; next = reader.read(REST_MILLIS)) {
            sequence.appendCodePoint(next);
            if ("[M".contentEquals(sequence)) {
                // Older terminals send the three numbers as characters.
                return mouse(
                        reader.read(REST_MILLIS) - ' ', reader.read(REST_MILLIS) - ' ', reader.read(REST_MILLIS) - ' ');
            }
            // The Linux console's function keys begin with two brackets, and rxvt's shifted keys end in a dollar sign.
            if ((next >= '@' && !"[[".contentEquals(sequence)) || next == '$') {
                break;
            }
        }
        Matcher press = MOUSE.matcher(sequence);
        if (press.matches()) {
            return mouse(
                    Integer.parseInt(press.group(1)),
                    Integer.parseInt(press.group(2)),
                    Integer.parseInt(press.group(3)));
        }
        String name = SEQUENCES.get(sequence.toString());
        return name == null ? null : new Event.Key(name);
    }

    /** Places count from 1. JLine's reader is not used, since it takes a sideways swipe for the wheel. */
    private static @Nullable Event mouse(int button, int column, int row) {
        return switch (button & ~SHIFT_ALT_CTRL) {
            case LEFT_BUTTON -> new Event.Click(column - 1, row - 1);
            case WHEEL_UP -> new Event.Wheel(column - 1, row - 1, -WHEEL_ROWS);
            case WHEEL_DOWN -> new Event.Wheel(column - 1, row - 1, WHEEL_ROWS);
            default -> null;
        };
    }
}
