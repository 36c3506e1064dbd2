package org.ibscope.dissect.ib;

import org.ibscope.dissect.model.Format;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.LayoutBuilder;
import org.ibscope.dissect.model.Names;
import org.ibscope.dissect.model.Uint;

/** What the ICRC and the VCRC share: a value in wire order, and the verdict on it. */
public final class Checksum {
    private static final int NOT_CHECKED = 0;
    private static final int GOOD = 1;
    private static final int BAD = 2;

    private static final Names STATUS = Names.of("not checked", "good", "bad");

    private Checksum() {}

    /** Whether the layer's checksum was captured and is right. */
    public static boolean isGood(Layer checksum) {
        return status(checksum) == GOOD;
    }

    private static int status(Layer checksum) {
        Uint value = (Uint) checksum.layout().fields().getFirst();
        return !value.isPresent(checksum) ? NOT_CHECKED : value.get(checksum) == checksum.context() ? GOOD : BAD;
    }

    /** The layer's context is the value that was computed, in wire order. */
    static Layout layout(String name, String title, int bytes, String alias) {
        // The fixed part is empty, so that a checksum that was not captured still has a status.
        LayoutBuilder fields = Layout.of(name, title, 0);
        fields.hex("value", 0, 0, 8 * bytes, "Value").overlay().alias(alias);
        fields.computed("status", Format.DEC, 2, "Status", Checksum::status).means(STATUS);
        fields.computed("expected", Format.HEX, 8 * bytes, "Should Be", Layer::context)
                .when(l -> status(l) == BAD);
        return fields.build();
    }
}
