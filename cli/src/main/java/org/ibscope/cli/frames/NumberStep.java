package org.ibscope.cli.frames;

import org.ibscope.dissect.model.Computed;
import org.ibscope.dissect.model.Format;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.NumberField;
import org.ibscope.dissect.model.Uint;
import org.ibscope.dissect.text.Label;
import org.ibscope.dissect.text.Text;

/** Prints a label and a bare number, as most fields are. It avoids indirect calls, which cost as much as the printing. */
final class NumberStep extends Plan.Step {
    private final Label label;
    private final Format format;
    private final int bits;
    private final boolean quoted;

    NumberStep(NumberField number, String label, Format format, boolean quoted) {
        super(number);
        this.label = new Label(quoted ? label + '"' : label);
        this.format = format;
        this.bits = number.bits();
        this.quoted = quoted;
    }

    @Override
    void write(Layer layer, Text out) {
        long value = field instanceof Uint plain ? plain.get(layer) : ((Computed) field).get(layer);
        out.add(label);
        if (format == Format.DEC) {
            out.dec(value);
        } else {
            format.write(value, bits, out);
        }
        if (quoted) {
            out.add('"');
        }
    }
}
