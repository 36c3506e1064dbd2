package org.ibscope.dissect.ib;

import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.LayoutBuilder;
import org.ibscope.dissect.model.Uint;
import org.ibscope.dissect.text.Label;
import org.ibscope.dissect.text.Text;

/** The Base Transport Header. */
public final class Bth {
    // spotless:off
    private static final LayoutBuilder L = Layout.of("bth", "Base Transport Header", 12);
    public static final Uint OPCODE    = L.dec ("opcode", 0, 0,  8, "Opcode").means(Opcode.NAMES);
    public static final Uint SOLICITED = L.flag("se",     1, 0,     "Solicited Event");
    public static final Uint MIG_REQ   = L.flag("m",      1, 1,     "Migration Request");
    public static final Uint PAD       = L.dec ("padcnt", 1, 2,  2, "Pad Count");
    public static final Uint VERSION   = L.dec ("tver",   1, 4,  4, "Header Version");
    public static final Uint P_KEY     = L.hex ("p_key",  2, 0, 16, "Partition Key").alias("infiniband.bth.p_key", 0);
    public static final Uint FECN      = L.flag("fecn",   4, 0,     "Forward Congestion Notification");
    public static final Uint BECN      = L.flag("becn",   4, 1,     "Backward Congestion Notification");
    public static final Uint DEST_QP   = L.hex ("destqp", 5, 0, 24, "Destination Queue Pair");
    public static final Uint ACK_REQ   = L.flag("a",      8, 0,     "Acknowledge Request");
    public static final Uint PSN       = L.dec ("psn",    9, 0, 24, "Packet Sequence Number");
    public static final Layout LAYOUT = L.reserved(4, 2, 6).reserved(8, 1, 7).alias("infiniband").summary(Bth::summarise).build();
    // spotless:on

    private static final Label QP_IS = new Label(" qp=");
    private static final Label PSN_IS = new Label(" psn=");

    private Bth() {}

    private static void summarise(Layer bth, Text out) {
        Opcode.NAMES
                .write(OPCODE.get(bth), out.add(' '))
                .add(QP_IS)
                .hex(DEST_QP.get(bth))
                .add(PSN_IS)
                .dec(PSN.get(bth));
    }
}
