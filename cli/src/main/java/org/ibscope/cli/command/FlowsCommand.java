package org.ibscope.cli.command;

import java.io.IOException;
import java.util.List;
import org.ibscope.analysis.audit.Toolkit;
import org.ibscope.analysis.connection.Connection;
import org.ibscope.analysis.connection.Connections;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Words;
import org.ibscope.cli.flows.FlowFilter;
import org.ibscope.cli.flows.FlowJson;
import org.ibscope.cli.flows.FlowOrder;
import org.ibscope.cli.flows.FlowTable;
import org.ibscope.cli.term.Console;
import org.ibscope.dissect.filter.Filter;
import org.ibscope.dissect.pipeline.Pipeline;

/** {@code ibscope flows}: lists the connections. */
final class FlowsCommand implements Command {
    private static final long ROWS_ON_A_TERMINAL = 40;

    private final Input input;
    private final Options.Option json;
    private final Options.Option sort;
    private final Options.Option top;

    FlowsCommand(Options options) {
        input = new Input(options, false);
        json = options.flag("--json", "Write one JSON object for each connection, a line each.");
        sort = options.option(
                "--sort",
                "KEY",
                "worst (the default), id, packets, bytes, goodput, naks, resent, stalled, latency or duration.");
        top = options.option(
                "--top", "COUNT", "List only so many; 0 is all. The default is 40 on a terminal, and else all.");
    }

    @Override
    public int run(Console console) throws IOException {
        FlowOrder order = sort.choice(FlowOrder.values(), FlowOrder.WORST);
        long asked =
                top.parsed(Long::parseUnsignedLong, console.outIsTerminal() && !json.isSet() ? ROWS_ON_A_TERMINAL : 0);
        long rows = asked <= 0 ? Long.MAX_VALUE : asked;
        Toolkit toolkit = input.toolkit();
        Filter filter = input.frameFilter(toolkit, console);
        // A filter may test what rules add to a frame.
        Analysis analysis = filter == null ? Analysis.bare() : Analysis.forFramesAndAudit(toolkit.analyses());
        Connections connections = Connections.of(analysis);
        Pipeline pipeline = input.pipeline(toolkit, console).track(analysis);
        FlowFilter choice = filter == null ? null : new FlowFilter(filter, analysis);
        return input.read(choice == null ? pipeline : pipeline.track(choice), console, source -> {
            analysis.conclude();
            List<Connection> flows =
                    order.sorted(choice == null ? connections.all() : choice.chosen(connections.all()));
            if (json.isSet()) {
                FlowJson.write(flows.subList(0, (int) Math.min(rows, flows.size())), console.out());
            } else {
                FlowTable.write(flows, rows, console);
            }
            if (!connections.untracked().isEmpty()) {
                console.tell(Words.count(connections.untracked().count(), "packet")
                        + " of connections beyond the limit are not listed");
            }
        });
    }
}
