package org.ibscope.cli.command;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.ibscope.analysis.audit.Audit;
import org.ibscope.analysis.audit.Toolkit;
import org.ibscope.analysis.core.Rule;
import org.ibscope.capture.CaptureReader;
import org.ibscope.capture.FrameSource;
import org.ibscope.cli.term.Console;
import org.ibscope.cli.term.Progress;
import org.ibscope.dissect.filter.Filter;
import org.ibscope.dissect.filter.FilterException;
import org.ibscope.dissect.pipeline.Pipeline;
import org.ibscope.dissect.pipeline.Workshop;
import org.jspecify.annotations.Nullable;

/** The options that say what to read and how to decode it, which every command that reads a capture shares. */
final class Input {
    static final String STANDARD_INPUT = "-";

    private final Options.Option files;
    private final Options.Option read;
    private final Options.Option count;
    private final Options.Option displayFilter;
    private final Options.Option decodeAs;
    private final LiveOptions live;
    private final PluginOption plugins;
    private final BitSet linkTypesNamed = new BitSet();
    private boolean filterTaken;

    Input(Options options, boolean manyFiles) {
        files = options.arguments(
                "FILE",
                manyFiles ? "0..*" : "0..1",
                (manyFiles ? "Captures, or folders of them:" : "A capture:")
                        + " pcap, pcapng or ERF, plain or gzip, zstd or lz4; - is standard input.");
        read = options.option("-r", "FILE", "The capture, as tshark takes it.");
        count = options.option("-c", "COUNT", "Stop after reading so many frames.");
        displayFilter = options.option("-Y", "FILTER", "Show only what matches a Wireshark display filter.");
        decodeAs = options.option(
                "-d", "RULE", "Decode as: udp.port==N,roce or cm.req.port==N,PROTOCOL or bth.destqp==N,PROTOCOL.");
        live = new LiveOptions(options);
        plugins = new PluginOption(options);
        options.flag("-n", "Accepted for tshark's sake; names are never resolved.");
    }

    /** The protocols and rules to use. */
    Toolkit toolkit() {
        try {
            return plugins.toolkit(decodeAs.values());
        } catch (IllegalArgumentException e) {
            throw new UsageException("-d: " + e.getMessage(), e);
        }
    }

    /** The display filter, or null. A command that reads a capture without asking for it refuses {@code -Y}. */
    @Nullable
    Filter filter(Toolkit toolkit) {
        filterTaken = true;
        String text = displayFilter.value();
        if (text == null || text.isBlank()) {
            return null;
        }
        try {
            return toolkit.filter(text);
        } catch (FilterException e) {
            throw new UsageException("-Y: " + e.getMessage(), e, e.excerpt(text));
        }
    }

    /** As {@link #filter}, with a word about any rule that it names and that no frame can show. */
    @Nullable
    Filter frameFilter(Toolkit toolkit, Console console) {
        Filter filter = filter(toolkit);
        if (filter != null && !filter.rulesNamed().isEmpty()) {
            for (Rule rule : toolkit.rules()) {
                if (rule.scope() != Rule.Scope.FRAME
                        && filter.rulesNamed().stream()
                                .anyMatch(named -> named.id().equals(rule.id()))) {
                    console.tell(rule.id()
                            + " is a verdict on the whole capture, which no frame has; ibscope audit gives it");
                }
            }
        }
        return filter;
    }

    /** Has an audit show only what the display filter selects. */
    void select(Audit audit, Toolkit toolkit) {
        Filter filter = filter(toolkit);
        try {
            if (filter != null) {
                audit.select(filter);
            }
        } catch (FilterException e) {
            throw new UsageException("-Y: " + e.getMessage(), e);
        }
    }

    /** Whether frames come from an interface. The one name is then no file's. */
    boolean isLive() {
        return live.isCapturing();
    }

    List<String> names() {
        List<String> names = new ArrayList<>(read.values());
        names.addAll(files.values());
        String device = live.name();
        if (device != null) {
            if (!names.isEmpty()) {
                throw new UsageException("choose one of -i and a capture file");
            }
            names.add(device);
        }
        if (names.isEmpty()) {
            throw new UsageException("name a capture file, - for standard input, or an interface with -i");
        }
        return names;
    }

    /** The one capture. */
    String name() {
        List<String> names = names();
        if (names.size() > 1) {
            throw new UsageException("this command reads one capture, but " + names.size() + " were named");
        }
        return names.getFirst();
    }

    FrameSource open(String name, Console console) {
        if (displayFilter.isSet() && !filterTaken) {
            throw new UsageException("-Y does not apply to this command, which needs every frame");
        }
        try {
            return source(name, console);
        } catch (IOException e) {
            throw new UsageException(label(name) + ": " + e.getMessage(), e);
        }
    }

    /** As {@link #open}, for a caller that goes on if it fails. */
    FrameSource source(String name, Console console) throws IOException {
        if (isLive()) {
            return live.open(console);
        }
        return name.equals(STANDARD_INPUT)
                ? Interruptible.pipe(CaptureReader.open(console.in()))
                : CaptureReader.open(new File(name));
    }

    /** A bar for the one capture, or null if it is live and so has no end to wait for. */
    @Nullable
    Progress progress(FrameSource source, Console console) {
        return isLive() ? null : Progress.start(console, source::bytesRead, new File(name()).length());
    }

    static String label(String name) {
        return name.equals(STANDARD_INPUT) ? "standard input" : name;
    }

    /** A pipeline with the frame limit, and the notice about link types that are not decoded. */
    Pipeline pipeline(Toolkit toolkit, Console console) {
        return pipeline(new Workshop(toolkit.protocols()), toolkit, console);
    }

    /** The same for one of many captures. */
    Pipeline pipeline(Workshop workshop, Toolkit toolkit, Console console) {
        long limit = count.parsed(Long::parseUnsignedLong, 0L);
        return workshop.newPipeline()
                .limit(limit <= 0 ? Long.MAX_VALUE : limit)
                .track(new LinkTypeNotice(toolkit.protocols(), console, linkTypesNamed));
    }

    /** Reads the one capture through a pipeline, lets the caller report, and then tells of any damage. */
    int read(Pipeline pipeline, Console console, Afterwards afterwards) throws IOException {
        return read(pipeline, console, false, afterwards);
    }

    /** The same for a pipeline that may print as it goes, which a progress bar must not get in the way of. */
    @SuppressWarnings("try") // The bar needs only to be closed.
    int read(Pipeline pipeline, Console console, boolean prints, Afterwards afterwards) throws IOException {
        String name = name();
        try (FrameSource source = open(name, console)) {
            IOException damage;
            try (Progress bar = prints && console.outMayReachTerminal() ? null : progress(source, console)) {
                damage = pipeline.run(source).damage();
            }
            afterwards.report(source);
            if (damage != null) {
                console.tell(label(name) + ": " + damage.getMessage());
            }
            return damage == null ? Command.DONE : Command.FAILED;
        }
    }

    /** What a command prints once the capture has been read. */
    @FunctionalInterface
    interface Afterwards {
        void report(FrameSource source) throws IOException;
    }
}
