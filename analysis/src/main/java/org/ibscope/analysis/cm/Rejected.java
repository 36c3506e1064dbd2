package org.ibscope.analysis.cm;

import static java.util.Objects.requireNonNullElse;

import java.util.OptionalLong;
import java.util.function.Consumer;
import org.ibscope.analysis.connection.CmPacket;
import org.ibscope.analysis.connection.Connections;
import org.ibscope.analysis.connection.Exchanges;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Words;
import org.ibscope.dissect.cm.AlternatePath;
import org.ibscope.dissect.cm.Cm;
import org.ibscope.dissect.cm.Rej;
import org.ibscope.dissect.cm.Sidr;
import org.ibscope.dissect.model.Anomaly;
import org.ibscope.dissect.model.Flag;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Names;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.model.Uint;
import org.ibscope.dissect.text.Text;

final class Rejected extends Rule {
    private static final String ID = "cm.rejected";
    private static final int TIMEOUT = 4;
    private static final int STALE_CONNECTION = 10;
    private static final int INVALID_MTU = 26;
    private static final int SIDR_UNSUPPORTED = 1;
    private static final int CUT = -1;

    private static final Anomaly REFUSAL = new Anomaly(ID, Severity.ERROR, new Anomaly.Wording() {
        @Override
        public void write(Flag flag, Text out) {
            out.add("Refused: ").add(reason((int) flag.number(0), (int) flag.number(1)));
        }
    });

    /** The upper protocol's reason is empty if it gave none. */
    private record Cause(int attribute, int code, OptionalLong serviceId, String upperReason) {}

    private final Causes<Cause> causes = new Causes<>();

    Rejected() {
        super(ID, Severity.ERROR, Scope.FRAME, "A connection, a service look-up or an alternate path was refused", """
                A REJ, a SIDR_REP with a failing status or an APR that refuses. The finding gives the reason in words, \
                and for a consumer reject the upper protocol's own reason from the private data.""");
    }

    private static String reason(int attribute, int code) {
        if (code == CUT) {
            return "the reason was cut from the capture";
        }
        Names names = attribute == Cm.REJ ? Rej.REASONS : attribute == Cm.APR ? AlternatePath.STATUSES : Sidr.STATUSES;
        return names.name(code) + (attribute == Cm.REJ ? ", reason " : ", status ") + code;
    }

    @Override
    public void watch(Analysis analysis) {
        Connections connections = Connections.of(analysis);
        Exchanges exchanges = Exchanges.of(analysis);
        connections.onCm(cm -> {
            int attribute = cm.attribute();
            if ((attribute == Cm.REJ || attribute == Cm.SIDR_REP || attribute == Cm.APR)
                    && !connections.isDuplicate()) {
                accept(cm, exchanges);
            }
        });
    }

    private void accept(CmPacket cm, Exchanges exchanges) {
        Packet packet = cm.packet();
        int attribute = cm.attribute();
        Layer message = cm.body();
        Uint field = attribute == Cm.REJ ? Rej.REASON : attribute == Cm.APR ? AlternatePath.STATUS : Sidr.STATUS;
        int code = message != null && field.isPresent(message) ? field.getInt(message) : CUT;
        if (attribute != Cm.REJ && code <= 0) {
            return;
        }
        packet.flag(REFUSAL, attribute, code);
        if (exchanges.refuse()) {
            String upperReason = attribute == Cm.REJ ? requireNonNullElse(Rej.upperReason(packet), "") : "";
            Cause cause = new Cause(attribute, code, exchanges.answeredService(), upperReason);
            causes.of(cause, cm.from(), cm.to()).add(packet);
        }
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        causes.report(report, this::judge);
    }

    private Finding.Builder judge(Cause cause, Causes.Group group) {
        String what = cause.attribute() == Cm.REJ
                ? "connection"
                : cause.attribute() == Cm.APR ? "alternate path" : "service look-up";
        Finding.Builder finding = finding(
                group.occurrences,
                Words.list(group.suspects) + " refused " + Words.count(group.occurrences.count(), what)
                        + Causes.service(cause.serviceId())
                        + " from " + Words.list(group.peers) + ": " + reason(cause.attribute(), cause.code())
                        + (cause.upperReason().isEmpty() ? "" : ". " + cause.upperReason())
                        + ".");
        if (cause.attribute() == Cm.APR) {
            return finding.evidence("The connection goes on, with no path to fail over to.")
                    .fix(
                            "Take the alternate path from a path record, and check that both adapters support path migration.");
        }
        finding.evidence(
                cause.attribute() == Cm.REJ
                        ? "With the RDMA CM, the peer gets RDMA_CM_EVENT_REJECTED"
                                + (cause.code() == CUT ? "." : " with status " + cause.code() + ".")
                        : "With the RDMA CM, the peer gets RDMA_CM_EVENT_UNREACHABLE.");
        if (cause.code() == (cause.attribute() == Cm.REJ ? Rej.NO_LISTENER : SIDR_UNSUPPORTED)) {
            return finding.fix(
                            "Nothing listens there. Start the service, or correct the address and port. This lists the listeners:")
                    .command("rdma resource show cm_id state LISTEN");
        }
        return finding.fix(
                cause.attribute() == Cm.REJ
                        ? advice(cause.code())
                        : "The listening program refused. Its log says why.");
    }

    private static String advice(int reason) {
        return switch (reason) {
            case Rej.CONSUMER_REJECT ->
                "The program or the upper protocol refused, not the network. Read its log, and check its access list and the parameters that were asked for.";
            case TIMEOUT -> "The sender gave up waiting. Look for lost CM messages, or a peer that accepts too slowly.";
            case STALE_CONNECTION ->
                "The peer still holds an earlier connection with this QP number, as after a reboot. It closes that one now, so connect again.";
            case INVALID_MTU -> "Give both ports the same MTU, or ask for a smaller one.";
            default ->
                "Compare the REQ's parameters (ibscope -V) with what the refusing host supports, and read its kernel log.";
        };
    }
}
