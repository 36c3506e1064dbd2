package org.ibscope.dissect.mad.sa;

import static java.util.Objects.requireNonNull;

import org.ibscope.dissect.mad.Mad;
import org.ibscope.dissect.mad.rmpp.Rmpp;
import org.ibscope.dissect.mad.rmpp.RmppClass;
import org.ibscope.dissect.model.Anomaly;
import org.ibscope.dissect.model.Computed;
import org.ibscope.dissect.model.Format;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.LayoutBuilder;
import org.ibscope.dissect.model.Names;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Uint;
import org.ibscope.dissect.text.Text;
import org.jspecify.annotations.Nullable;

/** The header of the subnet administrator's MADs. Its elements are the records: those of a query too. */
public final class Sa {
    public static final int CLASS = Mad.SA_CLASS;
    public static final int GET_TABLE = 0x12;
    public static final int GET_MULTI = 0x14;
    public static final int NO_RECORDS = 0x0300;

    static final int DATA_OFFSET = 56;

    /** The most that one frame shows. The segments of a longer table show all of its records between them. */
    static final int MAX_RECORDS = 1 << 16;

    private static final int HEADER_OFFSET = 36;

    /** The layer's context is 0 unless it holds a table: then one of these, and above them the first record's index. */
    private static final int WHOLE_TABLE = 1;

    private static final int PART_OF_TABLE = 2;

    // spotless:off
    static final Names METHODS = Names.of(
            "1=Get", "Set", "6=Report", "0x12=GetTable", "GetTraceTable", "GetMulti", "Delete",
            "0x81=GetResp", "0x86=ReportResp", "0x92=GetTableResp", "0x94=GetMultiResp", "DeleteResp");
    static final Names STATUSES = Names.of(
            "1=No resources", "Invalid request", "No records", "Too many records", "Invalid GID", "Too few components", "Denied", "Priority suggested");

    private static final LayoutBuilder L = Layout.of("sa", "Subnet Administration", 20);
    public static final Uint SM_KEY           = L.hex("sm_key",            0, 0, 64, "SM_Key").alias("infiniband.sa.smkey");
    public static final Uint ATTRIBUTE_OFFSET = L.dec("attribute_offset",  8, 0, 16, "Record Stride (8 bytes)").alias("infiniband.sa.attributeoffset", 4);
    public static final Uint COMPONENT_MASK   = L.hex("component_mask",   12, 0, 64, "Component Mask").means(Sa::describeComponents).alias("infiniband.sa.componentmask");
    public static final Computed PARTIAL = L.computed("partial", Format.FLAG, 1, "Table Still Under Way", l -> l.context() >> 1 & 1).when(Sa::isTable);
    public static final Computed FIRST_RECORD = L.computed("first_record", Format.DEC, 32, "Index of the First Record Here", l -> l.context() >> 2).when(PARTIAL::isSet);
    public static final Computed COUNT = L.computed("count", Format.DEC, 32, "Records Here", Sa::count).when(Sa::isTable);
    public static final Layout LAYOUT = L.reservedBytes(10, 2).elements("records", "Record", RecordTypes.ownLayouts()).summary(Sa::summarise).build();

    private static final Anomaly BAD_STRIDE = Rmpp.broken("AttributeOffset puts records {0} bytes apart, but each has {1}");
    private static final Anomaly LEFT_OVER  = Rmpp.broken("The table's {0} bytes are no whole number of {1}-byte records");
    // spotless:on

    private Sa() {}

    static void dissectHeader(Packet packet, int mad) {
        Mad.show(packet, LAYOUT, mad + HEADER_OFFSET, 0);
    }

    static void dissectData(Packet packet, byte[] bytes, int start, int fresh, int end, RmppClass.Extent extent) {
        Layer sa = packet.find(LAYOUT);
        if (sa == null) {
            return;
        }
        Layer mad = requireNonNull(Mad.in(packet));

        RecordType type = RecordTypes.of(Mad.ATTRIBUTE.getInt(mad));
        if (type == null) {
            RmppClass.dissectAttribute(RecordTypes.ATTRIBUTES, packet, mad.offset(), bytes, fresh, end);
            return;
        }
        if (packet.owns(bytes) && Mad.dissectPluggedAttribute(packet, mad.offset(), start, end)) {
            return;
        }
        if (extent != RmppClass.Extent.STANDALONE && Mad.isResponse(mad) && Mad.status(mad) == 0) {
            table(sa, type, bytes, start, fresh, end, extent == RmppClass.Extent.WHOLE);
        } else if (extent != RmppClass.Extent.PART) {
            type.addTo(sa, bytes, start, end - start);
        }
    }

    private static void table(Layer sa, RecordType type, byte[] bytes, int start, int fresh, int end, boolean whole) {
        int stride = Long.BYTES * ATTRIBUTE_OFFSET.getInt(sa);
        int length = end - start;
        // Old managers send records that have since grown by a few bytes, such as a PortInfo of 60.
        boolean overlap = stride == 0 || stride <= type.size() - Long.BYTES;
        if (length > 0 && overlap) {
            if (fresh == start) {
                sa.packet().flag(BAD_STRIDE, LAYOUT, stride, type.size(), 0);
            }
            return;
        }
        int first = length == 0 ? 0 : (fresh - start) / stride;
        int count = length == 0 ? 0 : length / stride;
        int rest = length - count * stride;
        boolean unpadded = rest >= type.size();
        if (whole && rest > 0 && !(unpadded && stride - rest < Long.BYTES)) {
            sa.packet().flag(LEFT_OVER, LAYOUT, length, stride, 0);
        }
        if (whole && unpadded) {
            count++;
        }
        // What does not fit on the completing frame is the table's start, which the earlier segments have shown.
        first = Math.max(first, whole ? count - MAX_RECORDS : 0);
        sa.withContext((long) first << 2 | (whole && count <= MAX_RECORDS ? WHOLE_TABLE : PART_OF_TABLE));
        for (int i = first; i < Math.min(count, first + MAX_RECORDS); i++) {
            type.addTo(sa, bytes, start + i * stride, Math.min(stride, length - i * stride));
        }
    }

    /** Whether the records are an answer's table or a part of one, and not a query or a single record. */
    private static boolean isTable(Layer sa) {
        return sa.context() != 0;
    }

    private static long count(Layer sa) {
        int count = 0;
        for (Packet record = sa.firstElement(); record != null; record = record.nextElement()) {
            count++;
        }
        return count;
    }

    /** The answers to GetMulti are PathRecords, but repeat the mask of the MultiPathRecord that asked. */
    private static @Nullable RecordType askedFor(Layer mad) {
        boolean multi = (Mad.METHOD.get(mad) & ~Mad.RESPONSE_BIT) == GET_MULTI;
        return RecordTypes.of(multi ? RecordTypes.MULTI_PATH : Mad.ATTRIBUTE.getInt(mad));
    }

    private static void describeComponents(long mask, Layer sa, Text out) {
        RecordType type = askedFor(requireNonNull(Mad.in(sa.packet())));
        (type == null ? Components.NONE : type.components()).names().write(mask, out);
    }

    private static void summarise(Layer sa, Text out) {
        Layer mad = requireNonNull(Mad.in(sa.packet()));
        Packet record = sa.firstElement();
        RecordType type = askedFor(mad);
        if (isTable(sa)) {
            summariseTable(sa, out);
        } else if (record != null && Mad.isResponse(mad) && Mad.status(mad) == 0) {
            summariseRecord(record, out);
        } else if (record != null && type != null) {
            type.components().writeQuery(COMPONENT_MASK.get(sa), record, out);
            out.add(Mad.METHOD.get(mad) == GET_TABLE && !COMPONENT_MASK.isSet(sa) ? " all" : "");
        }
    }

    private static void summariseTable(Layer sa, Text out) {
        long count = count(sa);
        Packet first = sa.firstElement();
        if (first == null) {
            out.add(PARTIAL.isSet(sa) ? "" : " empty table");
        } else if (PARTIAL.isSet(sa)) {
            out.add(count == 1 ? " record " : " records ").dec(FIRST_RECORD.get(sa) + 1);
            if (count > 1) {
                out.add('-').dec(FIRST_RECORD.get(sa) + count);
            }
        } else if (count == 1) {
            summariseRecord(first, out.add(" 1 record:"));
        } else {
            out.add(' ').dec(count).add(" records");
        }
    }

    private static void summariseRecord(Packet record, Text out) {
        for (int i = 0; i < record.layerCount(); i++) {
            record.layer(i).layout().summarise(record.layer(i), out);
        }
    }
}
