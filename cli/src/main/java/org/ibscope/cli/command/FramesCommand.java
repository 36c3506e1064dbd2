package org.ibscope.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.ibscope.analysis.audit.Toolkit;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.cli.export.FrameExport;
import org.ibscope.cli.frames.ColumnOptions;
import org.ibscope.cli.frames.ColumnView;
import org.ibscope.cli.frames.FrameView;
import org.ibscope.cli.frames.HexView;
import org.ibscope.cli.frames.JsonView;
import org.ibscope.cli.frames.SummaryView;
import org.ibscope.cli.frames.TreeView;
import org.ibscope.cli.frames.ViewSink;
import org.ibscope.cli.term.Console;
import org.ibscope.cli.term.Style;
import org.ibscope.dissect.catalog.Selector;
import org.ibscope.dissect.catalog.UnknownFieldException;
import org.ibscope.dissect.filter.Filter;
import org.ibscope.dissect.filter.FilteredSink;
import org.ibscope.dissect.pipeline.Pipeline;
import org.ibscope.dissect.pipeline.Sink;
import org.jspecify.annotations.Nullable;

/** {@code ibscope FILE}: shows each frame. */
final class FramesCommand implements Command {
    private static final String STANDARD_OUTPUT = "-";

    private enum Output {
        TEXT,
        FIELDS,
        JSON
    }

    private final Input input;
    private final Options.Option tree;
    private final Options.Option hex;
    private final Options.Option json;
    private final Options.Option output;
    private final Options.Option fields;
    private final Options.Option fieldOptions;
    private final Options.Option write;
    private final Options.Option printToo;
    private final Options.Option listInterfaces;
    private final Options.Option version;

    FramesCommand(Options options) {
        input = new Input(options, false);
        tree = options.flag("-V", "Show every field of every layer.");
        hex = options.flag("-x", "Show the bytes too.");
        json = options.flag("--json", "Write one JSON object a frame.");
        output = options.option("-T", "FORMAT", "text, fields (with -e), or json (the same as --json).");
        fields = options.option("-e", "FIELD", "A column for -T fields, by our name or Wireshark's.");
        fieldOptions = options.option(
                "-E", "KEY=VALUE", "header=y|n, separator=/t|/s|C, quote=d|s|n, occurrence=f|l|a, aggregator=C.");
        write = options.option(
                "-w", "OUT", "Write the frames as pcapng, with findings as comments; - is standard output.");
        printToo = options.flag("-P", "Show the frames although -w writes them.");
        listInterfaces = options.flag("-D", "List the interfaces that -i can capture on.");
        options.flag("-l", "Accepted for tshark's sake; output is never held back.");
        version = options.flag("-v --version", "Show the version.");
    }

    @Override
    public int run(Console console) throws IOException {
        if (version.isSet()) {
            console.print("ibscope "
                    + Objects.toString(Commands.class.getPackage().getImplementationVersion(), "(unpackaged)") + "\n");
            return DONE;
        }
        if (listInterfaces.isSet()) {
            console.print(LiveOptions.interfaces());
            return DONE;
        }
        Toolkit toolkit = input.toolkit();
        Filter filter = input.frameFilter(toolkit, console);
        String target = write.value();
        boolean prints =
                target == null || printToo.isSet() || tree.isSet() || hex.isSet() || json.isSet() || output.isSet();
        if (STANDARD_OUTPUT.equals(target) && (prints || console.outIsTerminal())) {
            throw new UsageException("-w - needs standard output to itself, and redirected to a file or pipe");
        }
        List<Selector> columns = columns(toolkit);
        Supplier<FrameView> views = views(columns, console);
        Pipeline pipeline = input.pipeline(toolkit, console);
        boolean filtersOnAnalysis = filter != null && toolkit.needsAnalysis(filter.fields());
        if (columns.isEmpty() || target != null || filtersOnAnalysis || toolkit.needsAnalysis(columns)) {
            pipeline.track(Analysis.forFrames(toolkit.analyses()));
        }
        if (filter != null && !filtersOnAnalysis) {
            pipeline.screen(filter::matches);
        }
        if (target == null) {
            pipeline.output(() -> selected(filter, new ViewSink(views.get(), console.out())));
            return input.read(pipeline, console, true, source -> {});
        }
        try (FrameExport export = export(target, console)) {
            pipeline.output(() ->
                    selected(filter, export.newSink(prints ? new ViewSink(views.get(), console.out()) : Sink.NONE)));
            return input.read(
                    pipeline,
                    console,
                    prints || target.equals(STANDARD_OUTPUT),
                    source -> export.commit(source.dropped()));
        } catch (IOException e) {
            if (target.equals(STANDARD_OUTPUT)) {
                throw e;
            }
            throw new UsageException(target + " was not written: " + e.getMessage(), e);
        }
    }

    private static Sink selected(@Nullable Filter filter, Sink sink) {
        return filter == null ? sink : new FilteredSink(filter, sink);
    }

    private FrameExport export(String target, Console console) throws IOException {
        if (target.equals(STANDARD_OUTPUT)) {
            return FrameExport.toStream(console.out());
        }
        String source = input.name().equals(Input.STANDARD_INPUT) ? "/dev/stdin" : input.name();
        return FrameExport.toFile(Path.of(target), input.isLive() ? null : Path.of(source));
    }

    private Supplier<FrameView> views(List<Selector> columns, Console console) throws IOException {
        Output format = output.choice(Output.values(), json.isSet() ? Output.JSON : Output.TEXT);
        if (fields.isSet() != (format == Output.FIELDS)) {
            throw new UsageException("-T fields and -e FIELD go together");
        }
        if (json.isSet() && format != Output.JSON) {
            throw new UsageException("choose one of --json and -T " + output.value());
        }
        Style style = console.style();
        return switch (format) {
            case FIELDS -> columnViews(columns, console);
            case JSON -> () -> new JsonView(hex.isSet());
            case TEXT ->
                () -> {
                    FrameView view = tree.isSet() ? new TreeView(style) : new SummaryView(style);
                    return hex.isSet() ? view.andThen(new HexView()) : view;
                };
        };
    }

    private List<Selector> columns(Toolkit toolkit) {
        try {
            return fields.isSet()
                    ? fields.values().stream().map(toolkit.catalog()::select).toList()
                    : List.of();
        } catch (UnknownFieldException e) {
            throw new UsageException(String.valueOf(e.getMessage()), e);
        }
    }

    private Supplier<FrameView> columnViews(List<Selector> columns, Console console) throws IOException {
        try {
            ColumnOptions layout = new ColumnOptions(fieldOptions.values());
            console.print(layout.headerLine(fields.values()));
            return () -> new ColumnView(columns, layout);
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()), e);
        }
    }
}
