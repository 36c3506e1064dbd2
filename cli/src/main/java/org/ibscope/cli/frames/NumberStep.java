package org.ibscope.cli.frames;

import org.ibscope.dissect.model.Computed;
import org.ibscope.dissect.model.FieldInfo;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.NumberField;
import org.ibscope.dissect.model.Uint;

/** A step that prints a number. It makes no call through {@link NumberField}, which would cost as much as the printing. */
abstract class NumberStep extends Plan.Step {
    final FieldInfo info;
    final int bits;

    NumberStep(NumberField number) {
        super(number);
        info = number.info();
        bits = number.bits();
    }

    final long value(Layer layer) {
        return field instanceof Uint plain ? plain.get(layer) : ((Computed) field).get(layer);
    }
}
