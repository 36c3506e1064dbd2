package org.ibscope.cli.frames;

import java.util.List;
import org.ibscope.dissect.model.Field;
import org.ibscope.dissect.model.FieldInfo;
import org.ibscope.dissect.model.Format;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Meaning;
import org.ibscope.dissect.model.NumberField;
import org.ibscope.dissect.text.Text;

/** A field's value as people read it, in the tree and in the TUI. */
public final class FieldText {
    private FieldText() {}

    /** Writes {@code 6 (RC_RDMA_WRITE_FIRST)}. */
    public static Text value(Field field, Layer layer, Text out) {
        if (!(field instanceof NumberField number)) {
            return field.write(layer, out);
        }
        FieldInfo info = number.info();
        long value = number.get(layer);
        if (info.format() == Format.FLAG) {
            out.add(value != 0 ? "yes" : "no");
        } else {
            info.format().write(value, number.bits(), out);
        }
        Meaning meaning = info.meaning();
        if (meaning != null) {
            meaning.describe(value, layer, out.add(' ').add('('));
            out.add(')');
        }
        return out;
    }

    /** Writes a table's row on one line: {@code LID: 5, Port: 3}. */
    public static Text row(Layer row, Text out) {
        int start = out.length();
        List<Field> fields = row.layout().fields();
        for (int i = 0; i < fields.size(); i++) {
            Field field = fields.get(i);
            if (field.info().isShown() && field.isPresent(row)) {
                value(
                        field,
                        row,
                        out.add(out.length() > start ? ", " : "")
                                .add(field.info().label())
                                .add(": "));
            }
        }
        return out;
    }
}
