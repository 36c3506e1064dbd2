package org.ibscope.cli.command;

import java.io.IOException;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.fabric.Fabric;
import org.ibscope.cli.fabric.FabricGraph;
import org.ibscope.cli.fabric.FabricJson;
import org.ibscope.cli.fabric.FabricText;
import org.ibscope.cli.fabric.TopologyFile;
import org.ibscope.cli.term.Console;

/** {@code ibscope fabric}: shows the subnet as its MADs describe it. */
final class FabricCommand implements Command {
    private enum Form {
        TABLE,
        JSON,
        IBNETDISCOVER,
        DOT
    }

    private final Input input;
    private final Options.Option json;
    private final Options.Option format;

    FabricCommand(Options options) {
        input = new Input(options, false);
        json = options.flag("--json", "Write the fabric as one JSON document.");
        format = options.option("--format", "FORMAT", "table (the default), json, ibnetdiscover, or dot for Graphviz.");
    }

    @Override
    public int run(Console console) throws IOException {
        Form form = format.choice(Form.values(), json.isSet() ? Form.JSON : Form.TABLE);
        if (json.isSet() && form != Form.JSON) {
            throw new UsageException("choose either --json or --format");
        }
        Analysis analysis = Analysis.bare();
        Fabric fabric = Fabric.of(analysis);
        return input.read(input.pipeline(input.toolkit(), console).track(analysis), console, source -> {
            switch (form) {
                case TABLE -> console.print(FabricText.render(fabric, console.style()));
                case JSON -> FabricJson.write(fabric, console.out());
                case IBNETDISCOVER -> console.print(TopologyFile.render(fabric));
                case DOT -> console.print(FabricGraph.render(fabric));
            }
        });
    }
}
