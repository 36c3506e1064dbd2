package org.ibscope.dissect.ib;

import static org.ibscope.dissect.ib.Extension.ATOMIC;
import static org.ibscope.dissect.ib.Extension.ATOMIC_ACK;
import static org.ibscope.dissect.ib.Extension.FETH;
import static org.ibscope.dissect.ib.Extension.IETH;
import static org.ibscope.dissect.ib.Extension.IMMEDIATE;
import static org.ibscope.dissect.ib.Extension.RETH;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.Names;

/** What a BTH's opcode says: service, operation, place in the message, and the headers that follow. */
public final class Opcode {
    private static final int FIRST = 1;
    private static final int LAST = 2;
    private static final int MIDDLE = 0;
    private static final int ONLY = FIRST | LAST;

    private static final Service[] RELIABLE = {Service.RC, Service.RD, Service.XRC};
    private static final Service[] CONNECTED = {Service.RC, Service.UC, Service.RD, Service.XRC};
    private static final Service[] ALL = {Service.RC, Service.UC, Service.RD, Service.UD, Service.XRC};
    private static final Service[] RC_XRC = {Service.RC, Service.XRC};
    private static final Service[] RD = {Service.RD};

    private static final Opcode[] TABLE = new Opcode[256];

    static {
        for (int code = 0; code < TABLE.length; code++) {
            TABLE[code] = new Opcode(
                    code, Service.of(code) == Service.VENDOR ? "VENDOR" : "UNKNOWN", Operation.UNKNOWN, ONLY);
        }
        // spotless:off
        define(0x00, "SEND_FIRST",                     Operation.SEND,               FIRST,  CONNECTED);
        define(0x01, "SEND_MIDDLE",                    Operation.SEND,               MIDDLE, CONNECTED);
        define(0x02, "SEND_LAST",                      Operation.SEND,               LAST,   CONNECTED);
        define(0x03, "SEND_LAST_WITH_IMMEDIATE",       Operation.SEND,               LAST,   CONNECTED, IMMEDIATE);
        define(0x04, "SEND_ONLY",                      Operation.SEND,               ONLY,   ALL);
        define(0x05, "SEND_ONLY_WITH_IMMEDIATE",       Operation.SEND,               ONLY,   ALL,       IMMEDIATE);
        define(0x06, "RDMA_WRITE_FIRST",               Operation.WRITE,              FIRST,  CONNECTED, RETH);
        define(0x07, "RDMA_WRITE_MIDDLE",              Operation.WRITE,              MIDDLE, CONNECTED);
        define(0x08, "RDMA_WRITE_LAST",                Operation.WRITE,              LAST,   CONNECTED);
        define(0x09, "RDMA_WRITE_LAST_WITH_IMMEDIATE", Operation.WRITE,              LAST,   CONNECTED, IMMEDIATE);
        define(0x0A, "RDMA_WRITE_ONLY",                Operation.WRITE,              ONLY,   CONNECTED, RETH);
        define(0x0B, "RDMA_WRITE_ONLY_WITH_IMMEDIATE", Operation.WRITE,              ONLY,   CONNECTED, RETH, IMMEDIATE);
        define(0x0C, "RDMA_READ_REQUEST",              Operation.READ_REQUEST,       ONLY,   RELIABLE,  RETH);
        define(0x0D, "RDMA_READ_RESPONSE_FIRST",       Operation.READ_RESPONSE,      FIRST,  RELIABLE,  Aeth.LAYOUT);
        define(0x0E, "RDMA_READ_RESPONSE_MIDDLE",      Operation.READ_RESPONSE,      MIDDLE, RELIABLE);
        define(0x0F, "RDMA_READ_RESPONSE_LAST",        Operation.READ_RESPONSE,      LAST,   RELIABLE,  Aeth.LAYOUT);
        define(0x10, "RDMA_READ_RESPONSE_ONLY",        Operation.READ_RESPONSE,      ONLY,   RELIABLE,  Aeth.LAYOUT);
        define(0x11, "ACKNOWLEDGE",                    Operation.ACKNOWLEDGE,        ONLY,   RELIABLE,  Aeth.LAYOUT);
        define(0x12, "ATOMIC_ACKNOWLEDGE",             Operation.ATOMIC_ACKNOWLEDGE, ONLY,   RELIABLE,  Aeth.LAYOUT, ATOMIC_ACK);
        define(0x13, "COMPARE_SWAP",                   Operation.COMPARE_SWAP,       ONLY,   RELIABLE,  ATOMIC);
        define(0x14, "FETCH_ADD",                      Operation.FETCH_ADD,          ONLY,   RELIABLE,  ATOMIC);
        define(0x15, "RESYNC",                         Operation.RESYNC,             ONLY,   RD);
        define(0x16, "SEND_LAST_WITH_INVALIDATE",      Operation.SEND,               LAST,   RC_XRC,    IETH);
        define(0x17, "SEND_ONLY_WITH_INVALIDATE",      Operation.SEND,               ONLY,   RC_XRC,    IETH);
        define(0x1C, "FLUSH",                          Operation.FLUSH,              ONLY,   RELIABLE,  FETH, RETH);
        define(0x1D, "ATOMIC_WRITE",                   Operation.ATOMIC_WRITE,       ONLY,   RELIABLE,  RETH);
        // spotless:on
        TABLE[0x80] = new Opcode(0x80, "IB_CNP", Operation.CNP, ONLY);
        TABLE[0x81] = new Opcode(0x81, "CNP", Operation.CNP, ONLY);
    }

    public static final Names NAMES = names();

    private final int code;
    private final String name;
    private final Service service;
    private final Operation operation;
    private final int position;
    final Layout[] headers;

    private Opcode(int code, String name, Operation operation, int position, Layout... headers) {
        this.code = code;
        this.name = name;
        this.service = Service.of(code);
        this.operation = operation;
        this.position = position;
        this.headers = headers;
    }

    private static void define(
            int low, String name, Operation operation, int position, Service[] services, Layout... own) {
        for (Service service : services) {
            List<Layout> headers = new ArrayList<>();
            if (service == Service.RD) {
                headers.add(Extension.RDETH);
            }
            if (operation.isRequest() && service != Service.RC && service != Service.UC) {
                headers.add(service == Service.XRC ? Extension.XRCETH : Extension.DETH);
            }
            Collections.addAll(headers, own);
            int code = service.firstOpcode | low;
            TABLE[code] = new Opcode(code, service + "_" + name, operation, position, headers.toArray(new Layout[0]));
        }
    }

    private static Names names() {
        List<String> entries = new ArrayList<>();
        for (Opcode opcode : TABLE) {
            if (opcode.operation != Operation.UNKNOWN) {
                entries.add(opcode.code + "=" + opcode.name);
            }
        }
        return Names.of(entries.toArray(new String[0]));
    }

    public static Opcode of(long code) {
        return TABLE[(int) code & 0xFF];
    }

    public int code() {
        return code;
    }

    public Service service() {
        return service;
    }

    public Operation operation() {
        return operation;
    }

    /** First or Only. */
    public boolean beginsMessage() {
        return (position & FIRST) != 0;
    }

    /** Last or Only. */
    public boolean endsMessage() {
        return (position & LAST) != 0;
    }

    /** Neither the first packet of its message nor the last. */
    public boolean isMiddle() {
        return position == MIDDLE;
    }

    /** How far an extension header lies from the start of the BTH, or -1 if this opcode has none. */
    public int offsetOf(Layout header) {
        int offset = Bth.LAYOUT.size();
        for (Layout present : headers) {
            if (present == header) {
                return offset;
            }
            offset += present.size();
        }
        return -1;
    }

    @Override
    public String toString() {
        return name;
    }
}
