package org.ibscope.analysis.transport;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.ibscope.analysis.connection.ConnectionListener;
import org.ibscope.analysis.connection.Connections;
import org.ibscope.analysis.connection.Message;
import org.ibscope.analysis.connection.Nak;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.dissect.ib.Aeth;
import org.ibscope.dissect.ib.Operation;
import org.ibscope.dissect.model.Anomaly;
import org.ibscope.dissect.model.Flag;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.text.Text;

final class FatalNak extends Rule implements ConnectionListener {
    private static final String ID = "transport.fatal-nak";
    private static final int INVALID_REQUEST = 1;
    private static final int REMOTE_ACCESS = 2;
    private static final int REMOTE_OPERATION = 3;
    private static final int INVALID_RD_REQUEST = 4;

    private static final Anomaly NAK = new Anomaly(ID, Severity.ERROR, new Anomaly.Wording() {
        @Override
        public void write(Flag flag, Text out) {
            Aeth.ERRORS
                    .write(flag.number(1), out)
                    .add(" for PSN ")
                    .dec(flag.number(0))
                    .add(", which ends the connection");
        }
    });

    private final Map<Integer, Tallies<Nak>> byCode = new TreeMap<>();

    FatalNak() {
        super(ID, Severity.ERROR, Scope.FRAME, "A responder refused a request, which ends the connection", """
                Invalid request, remote access error and remote operational error are not retried. The request \
                completes with an error, the QP enters the error state, and all later work is flushed. The finding \
                names the request, with its R_Key, address and length.""");
    }

    @Override
    public void watch(Analysis analysis) {
        Connections.of(analysis).listen(this);
    }

    @Override
    public void nak(Nak nak, Packet packet) {
        if (nak.cause() == Nak.Cause.FATAL) {
            packet.flag(NAK, nak.psn(), nak.code());
            byCode.computeIfAbsent(nak.code(), _ -> new Tallies<>()).add(nak.requester(), nak.frame(), 1, 0, nak);
        }
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        for (Tallies<Nak> tallies : byCode.values()) {
            tallies.report(report, this::judge);
        }
    }

    private Finding.Builder judge(Tally<Nak> tally) {
        Nak nak = tally.example();
        Message request = nak.request();
        String error = Aeth.ERRORS.has(nak.code()) ? Aeth.ERRORS.name(nak.code()) : "Reserved NAK code " + nak.code();
        return finding(
                        tally.occurrences,
                        error + " ended " + tally.who() + ": " + tally.responder() + " refused "
                                + (request == null
                                        ? "PSN " + nak.psn() + ", whose request was not captured"
                                        : describe(request))
                                + ".")
                .evidence("The NAK in frame " + nak.frame() + " names PSN " + nak.psn()
                        + (request == null ? "." : ", of the message that begins in frame " + request.frame() + "."))
                .evidence(symptoms(nak.code()))
                .fix(advice(nak));
    }

    private static String describe(Message request) {
        String name = request.opcode().operation().name().replace("_REQUEST", "");
        return (name.startsWith("A") ? "an " : "a ")
                + name
                + (request.length() < 0 ? "" : " of " + Words.count(request.length(), "byte"))
                + (request.hasTarget()
                        ? " at " + Words.hex(request.address()) + " with R_Key " + Words.hex(request.key())
                        : "");
    }

    private static String symptoms(int code) {
        return "The requester's completion is "
                + switch (code) {
                    case INVALID_REQUEST ->
                        "IBV_WC_REM_INV_REQ_ERR (9), and req_remote_invalid_request rises in its hw_counters.";
                    case REMOTE_ACCESS ->
                        "IBV_WC_REM_ACCESS_ERR (10), and req_remote_access_errors rises in its hw_counters.";
                    case REMOTE_OPERATION -> "IBV_WC_REM_OP_ERR (11), and req_cqe_error rises in its hw_counters.";
                    case INVALID_RD_REQUEST -> "IBV_WC_REM_INV_RD_REQ_ERR (15).";
                    default -> "an error.";
                };
    }

    private static String advice(Nak nak) {
        if (nak.code() == REMOTE_ACCESS) {
            return "Check that the R_Key is current, that address and length lie within its region, and that the region and the QP allow this remote access.";
        }
        if (nak.code() != INVALID_REQUEST) {
            return "The fault is the responder's own, often a receive with a bad L_Key. Read its completions and asynchronous events.";
        }
        Message request = nak.request();
        Operation operation =
                request == null ? Operation.UNKNOWN : request.opcode().operation();
        int mtu = nak.requester().mtu();
        String sameMtu = "that both QPs have the same path_mtu" + (mtu == 0 ? "" : " (the requester's is " + mtu + ")");
        return switch (operation) {
            case SEND -> "Check that the posted receive is large enough for the message, and " + sameMtu + ".";
            case WRITE, UNKNOWN ->
                "Check " + sameMtu + ", and that the responder's qp_access_flags allow the operation.";
            default ->
                "Check that the requester's max_rd_atomic is at most the responder's max_dest_rd_atomic, that the responder's"
                        + " qp_access_flags allow the operation, and that an atomic's address is a multiple of 8.";
        };
    }
}
