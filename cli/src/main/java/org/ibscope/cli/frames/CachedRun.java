package org.ibscope.cli.frames;

import org.ibscope.capture.Bytes;
import org.ibscope.dissect.model.Computed;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.Names;
import org.ibscope.dissect.model.Uint;
import org.ibscope.dissect.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Neighbouring narrow fields, whose few combinations recur from frame to frame. Their text is remembered by the bits
 * they occupy, so that a row of flags and names costs one load and one copy. A computed code is a run of its own,
 * remembered by its value.
 */
final class CachedRun extends Plan.Step {
    private static final int SLOT_BITS = 6;
    private static final int NARROW = 8;

    private final Plan.Step[] steps;
    private final int offset;
    private final long mask;
    private final long[] keys = new long[1 << SLOT_BITS];
    private final @Nullable Text[] texts = new Text[1 << SLOT_BITS];

    CachedRun(Plan.Step[] steps) {
        super(steps[0].field);
        this.steps = steps;
        this.offset = field.offset();
        byte[] occupied = new byte[offset + 2 * Long.BYTES];
        for (Plan.Step step : steps) {
            if (step.field instanceof Uint number) {
                number.set(occupied, 0, -1);
            }
        }
        this.mask = Bytes.getLongLe(occupied, offset);
    }

    /** How many of the steps from one on make a run. */
    static int length(Plan.Step[] steps, int from, Layout layout) {
        if (steps[from].field instanceof Computed number) {
            return number.info().meaning() instanceof Names && Plan.isCertain(number, layout) ? 1 : 0;
        }
        int start = steps[from].field.offset();
        int end = from;
        while (end < steps.length
                && steps[end].field instanceof Uint number
                && isSteady(number)
                && Plan.isCertain(number, layout)
                && number.offset() >= start
                && number.end() <= start + Long.BYTES) {
            end++;
        }
        return end - from;
    }

    private static boolean isSteady(Uint field) {
        return field.info().meaning() == null
                ? field.bits() <= NARROW
                : field.info().meaning() instanceof Names;
    }

    @Override
    void write(Layer layer, Text out) {
        long key = field instanceof Computed number
                ? number.get(layer)
                : Bytes.getLongLe(layer.data(), layer.offset() + offset) & mask;
        int slot = (int) ((key * 0x9E37_79B9_7F4A_7C15L) >>> (Long.SIZE - SLOT_BITS));
        Text text = texts[slot];
        out.add(text != null && keys[slot] == key ? text : render(layer, key, slot));
    }

    private Text render(Layer layer, long key, int slot) {
        Text known = texts[slot];
        Text text = known == null ? new Text() : known.truncate(0);
        for (Plan.Step step : steps) {
            step.write(layer, text);
        }
        keys[slot] = key;
        texts[slot] = text;
        return text;
    }
}
