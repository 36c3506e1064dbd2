package org.ibscope.dissect.mad;

import java.util.ArrayList;
import java.util.List;
import org.ibscope.dissect.model.Describer;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.LayoutBuilder;
import org.ibscope.dissect.model.Names;
import org.ibscope.dissect.model.Octets;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Table;
import org.ibscope.dissect.model.Uint;
import org.ibscope.dissect.text.Text;
import org.jspecify.annotations.Nullable;

/** The header that every management datagram begins with. */
public final class Mad {
    public static final int BYTES = 256;
    public static final int SUBNET_CLASS = 0x01;
    public static final int SA_CLASS = 0x03;
    public static final int PERFORMANCE_CLASS = 0x04;
    public static final int CM_CLASS = 0x07;
    public static final int CONGESTION_CLASS = 0x21;
    public static final int DIRECTED_ROUTE_CLASS = 0x81;
    public static final int RESPONSE_BIT = 0x80;
    public static final int FIRST_VENDOR_CLASS = 0x09;
    public static final int LAST_VENDOR_CLASS = 0x0F;
    public static final int FIRST_OUI_CLASS = 0x30;
    public static final int LAST_OUI_CLASS = 0x4F;
    public static final int GET = 0x01;
    public static final int SET = 0x02;
    public static final int SEND = 0x03;
    public static final int TRAP = 0x05;
    public static final int REPORT = 0x06;
    public static final int TRAP_REPRESS = 0x07;

    private static final int DIRECTION_BIT = 0x8000;
    private static final int BUSY = 1;
    private static final int REDIRECT = 2;

    // spotless:off
    public static final Names COMMON_ATTRIBUTES = Names.of("1=ClassPortInfo", "Notice", "InformInfo");
    public static final Names COMMON_METHODS = Names.of("1=Get", "Set", "Send", "5=Trap", "Report", "TrapRepress", "0x81=GetResp", "0x86=ReportResp");

    private static final Names CLASSES = withVendorClasses(
            "1=Subn", "3=SubnAdm", "PerfMgt", "BM", "DevMgt", "CM", "SNMP", "0x10=DevAdm", "BootMgt", "BIS", "0x21=CC", "0x81=SubnDR");
    private static final Names INVALID_FIELDS = Names.of(
            "1=Unsupported class version", "Unsupported method", "Unsupported method for this attribute", "7=Invalid attribute value or modifier");

    private static final LayoutBuilder L = Layout.of("mad", "Management Datagram", 24);
    public static final Uint BASE_VERSION   = L.hex("baseversion",        0, 0,  8, "Base Version");
    public static final Uint CLASS          = L.hex("mgmtclass",          1, 0,  8, "Management Class").means(CLASSES);
    public static final Uint CLASS_VERSION  = L.hex("classversion",       2, 0,  8, "Class Version");
    public static final Uint METHOD         = L.hex("method",             3, 0,  8, "Method").means(ClassNames.METHODS);
    public static final Uint STATUS         = L.hex("status",             4, 0, 16, "Status").means((v, l, out) -> describeStatus(l, out));
    public static final Uint CLASS_SPECIFIC = L.hex("classspecific",      6, 0, 16, "Class Specific");
    public static final Uint RETURNING      = L.flag("returning",         4, 0,     "Direction: Returning").when(Mad::isDirected).overlay().alias("infiniband.smpdirected.d", 16);
    public static final Uint DIRECTED_STATUS = L.hex("dr_status",         4, 1, 15, "Status of a Directed SMP").when(Mad::isDirected).filterOnly().alias("infiniband.smpdirected.smpstatus");
    public static final Uint HOP_POINTER    = L.dec("hop_pointer",        6, 0,  8, "Hop Pointer").when(Mad::isDirected).overlay().alias("infiniband.smpdirected.hoppointer", 2);
    public static final Uint HOP_COUNT      = L.dec("hop_count",          7, 0,  8, "Hop Count").when(Mad::isDirected).overlay().alias("infiniband.smpdirected.hopcount", 2);
    public static final Uint TRANSACTION_ID = L.hex("transactionid",      8, 0, 64, "Transaction ID");
    public static final Uint ATTRIBUTE      = L.hex("attributeid",       16, 0, 16, "Attribute").means(ClassNames.ATTRIBUTES);
    public static final Uint MODIFIER       = L.hex("attributemodifier", 20, 0, 32, "Attribute Modifier");
    public static final Layout LAYOUT = L.reservedBytes(18, 2).summary(Mad::summarise).build();

    private static final LayoutBuilder D = Layout.of("mad_data", "Undecoded MAD Data", 0);
    public static final Octets DATA_BYTES = D.bytes("bytes", 0, Octets.REST, "Data").alias("infiniband.mad.data");
    public static final Layout DATA = D.build();
    // spotless:on

    private Mad() {}

    static void dissect(Packet packet, int at, int end) {
        if (packet.has(at, LAYOUT.size(), end)) {
            packet.headline("MAD");
        }
        Layer mad = packet.header(LAYOUT, at, end);
        if (mad != null && !packet.next(Table.MAD_CLASS, CLASS.get(mad), at, end)) {
            MadClass.UNKNOWN.dissect(packet, at, end);
        }
    }

    /** A packet's MAD header, if it has a whole one. It is quick to say no. */
    public static @Nullable Layer in(Packet packet) {
        return packet.envelope().management ? packet.find(LAYOUT) : null;
    }

    /** Hands a MAD's data to a plug-in's dissector for its attribute, and says whether there is one. */
    public static boolean dissectPluggedAttribute(Packet packet, int mad, int data, int end) {
        long key = (CLASS.get(packet.data(), mad) << 16) | ATTRIBUTE.get(packet.data(), mad);
        return packet.next(Table.MAD_ATTRIBUTE, key, data, end);
    }

    /** Adds a layer of fixed size, as far as it was captured, or returns null if none of it was. */
    public static @Nullable Layer show(Packet packet, Layout layout, int at, long context) {
        return show(packet, layout, at, at + layout.size(), context);
    }

    public static @Nullable Layer show(Packet packet, Layout layout, int at, int end, long context) {
        return packet.has(at, 1, end) ? packet.span(layout, at, end).withContext(context) : null;
    }

    /** Whether an attribute means anything. That of a Get or of a refusal holds whatever was in the sender's buffer. */
    public static boolean isFilledIn(Layer attribute) {
        Layer mad = in(attribute.packet());
        return mad == null || (METHOD.get(mad) != GET && status(mad) == 0);
    }

    /** A summary that says nothing of an attribute that is not filled in. */
    public static Describer ifFilledIn(Describer summary) {
        return (layer, out) -> {
            if (isFilledIn(layer)) {
                summary.describe(layer, out);
            }
        };
    }

    /** Writes a directed route as the diagnostic tools take it: {@code 0,1,10}. Its first byte is unused. */
    public static void writePath(Layer layer, Octets ports, int hops, Text out) {
        out.add('0');
        for (int hop = 1; hop <= hops && hop < ports.size(); hop++) {
            out.add(',').dec(layer.data()[layer.offset() + ports.offset() + hop] & 0xFF);
        }
    }

    public static MadClass classOf(Layer mad) {
        return classOf(mad.packet(), CLASS.get(mad));
    }

    public static MadClass classOf(Packet packet, long managementClass) {
        return packet.arena().protocols().find(Table.MAD_CLASS, managementClass) instanceof MadClass known
                ? known
                : MadClass.UNKNOWN;
    }

    public static boolean isVendorClass(long managementClass) {
        return (managementClass >= FIRST_VENDOR_CLASS && managementClass <= LAST_VENDOR_CLASS)
                || (managementClass >= FIRST_OUI_CLASS && managementClass <= LAST_OUI_CLASS);
    }

    private static Names withVendorClasses(String... standard) {
        List<String> entries = new ArrayList<>(List.of(standard));
        for (int code = FIRST_VENDOR_CLASS; code <= LAST_OUI_CLASS; code++) {
            if (isVendorClass(code)) {
                entries.add(code + "=Vendor");
            }
        }
        return Names.of(entries.toArray(new String[0]));
    }

    public static boolean isResponse(Layer mad) {
        return (METHOD.get(mad) & RESPONSE_BIT) != 0;
    }

    public static boolean isDirected(Layer mad) {
        return CLASS.get(mad) == DIRECTED_ROUTE_CLASS;
    }

    /** The status without a directed route's direction bit, which is no error. */
    public static int status(Layer mad) {
        return STATUS.getInt(mad) & (isDirected(mad) ? ~DIRECTION_BIT : -1);
    }

    private static void describeStatus(Layer mad, Text out) {
        int status = status(mad);
        int start = out.length();
        if ((status & BUSY) != 0) {
            out.add("Busy");
        }
        if ((status & REDIRECT) != 0) {
            separate(start, out).add("Redirect");
        }
        if (((status >> 2) & 7) != 0) {
            INVALID_FIELDS.write((status >> 2) & 7, separate(start, out));
        }
        if ((status >> 8) != 0) {
            classOf(mad).describeStatus(status >> 8, separate(start, out));
        }
        if (out.length() == start) {
            out.add(status == 0 ? "OK" : Names.UNKNOWN);
        }
    }

    private static Text separate(int start, Text out) {
        return out.length() > start ? out.add(", ") : out;
    }

    private static void summarise(Layer mad, Text out) {
        writeOperation(mad, METHOD.get(mad), out);
        if (status(mad) != 0) {
            describeStatus(mad, out.add(" ["));
            out.add(']');
        }
    }

    /** Writes a method of the MAD's class and its attribute, as words of a summary line. */
    public static void writeOperation(Layer mad, long method, Text out) {
        MadClass names = classOf(mad);
        if (names.equals(MadClass.UNKNOWN) || isVendorClass(CLASS.get(mad))) {
            out.add(" class=").hex(CLASS.get(mad), 2);
        }
        // Every CM message is a Send, so there the word says nothing.
        if (method != SEND || CLASS.get(mad) != CM_CLASS) {
            nameOrCode(names.methods(), method, " method=", out);
        }
        nameOrCode(names.attributes(), ATTRIBUTE.get(mad), " attribute=", out);
    }

    private static void nameOrCode(Names names, long code, String label, Text out) {
        if (names.has(code)) {
            names.write(code, out.add(' '));
        } else {
            out.add(label).hex(code);
        }
    }
}
