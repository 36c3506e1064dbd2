package org.ibscope.cli.tui;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ibscope.analysis.audit.Toolkit;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.capture.CaptureReader;
import org.ibscope.capture.FrameSource;
import org.ibscope.cli.term.Style;
import org.ibscope.cli.tui.draw.Painter;
import org.ibscope.cli.tui.state.Browser;
import org.ibscope.cli.tui.state.Event;
import org.ibscope.cli.tui.state.History;
import org.ibscope.cli.tui.work.Reading;
import org.ibscope.dissect.pipeline.Pipeline;
import org.ibscope.dissect.store.FrameStore;
import org.jline.utils.Signals;

/** Works the view once with no terminal, so that the start-up cache holds what a user's first keys need. */
public final class Rehearsal {
    /** Arrows, a page, the mouse, the panes, a filter with completion, the jumps, the tabs and the help. */
    private static final String KEYS =
            "\33[B\33[6~\33[A\33[<0;9;6M\33[<65;9;6M\r\33[B\rezzf\t\t/\25bth.ps\t == 1\r\33" + ":9\rnNrc2\r3\r4?\33Gg";

    private Rehearsal() {}

    public static void run(Path capture) {
        try {
            browse(capture);
        } catch (IOException e) {
            // With no room for temporary files, the other commands still get their cache.
        }
    }

    /** Says whether the keys ended the view. */
    static boolean browse(Path capture) throws IOException {
        Toolkit toolkit = Toolkit.load();
        try (FrameSource source = CaptureReader.open(capture);
                FrameStore store = new FrameStore(toolkit.protocols(), Path.of(System.getProperty("java.io.tmpdir")))) {
            Analysis analysis = Analysis.forFramesAndAudit(toolkit.analyses());
            Reading reading =
                    new Reading(source, Files.size(capture), new Pipeline(toolkit.protocols()), analysis, store);
            Path history = Files.createTempFile("ibscope", ".filters");
            try {
                return press(new Browser(capture.toString(), reading, toolkit, new History(history)));
            } finally {
                Files.delete(history);
            }
        }
    }

    private static boolean press(Browser browser) throws IOException {
        Signals.register("WINCH", () -> {});
        InputStream keys = new ByteArrayInputStream((KEYS + "q").getBytes(UTF_8));
        Keyboard keyboard = new Keyboard(keys);
        Screen screen = new Screen("xterm", OutputStream.nullOutputStream());
        Painter painter = new Painter(Style.COLOUR);
        screen.enter();
        for (Event event = new Event.Resize(120, 40);
                event != null;
                event = browser.isFinished() ? null : keyboard.read()) {
            browser.handle(event);
            boolean busy;
            do {
                busy = browser.refresh();
                screen.show(painter.paint(browser), browser.screen());
            } while (busy);
        }
        browser.close();
        return browser.isFinished();
    }
}
