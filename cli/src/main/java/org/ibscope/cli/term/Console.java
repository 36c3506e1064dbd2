package org.ibscope.cli.term;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;

/** The streams that a command works with. Results go to {@code out}, and messages and progress to {@code err}. */
public record Console(
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean outIsTerminal,
        boolean errIsTerminal,
        Map<String, String> environment) {
    /** Java cannot ask about one stream without a native call, so the launcher lists the descriptors that are terminals. */
    public static Console system() {
        String terminals = System.getProperty("ibscope.terminals", "");
        return new Console(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                terminals.contains("1"),
                terminals.contains("2"),
                System.getenv());
    }

    public Style style() {
        boolean wanted = environment.getOrDefault("NO_COLOR", "").isEmpty() && !"dumb".equals(environment.get("TERM"));
        return outIsTerminal && wanted ? Style.COLOUR : Style.PLAIN;
    }

    /** Whether what is written may show on the terminal: directly, or through a pipe to a pager or a filter. */
    public boolean outMayReachTerminal() {
        return outIsTerminal || (errIsTerminal && !new File("/dev/stdout").isFile());
    }

    /** Whether standard error can redraw a line. */
    boolean canShowProgress() {
        return errIsTerminal && !"dumb".equals(environment.get("TERM"));
    }

    public void print(CharSequence text) throws IOException {
        out.write(text.toString().getBytes(UTF_8));
    }

    /** Writes one line to standard error. */
    public void tell(String message) {
        err.println((canShowProgress() ? Progress.WIPE : "") + "ibscope: " + Prose.printable(message));
    }
}
