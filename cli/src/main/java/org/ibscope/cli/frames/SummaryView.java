package org.ibscope.cli.frames;

import org.ibscope.cli.term.Style;
import org.ibscope.dissect.model.Anomaly;
import org.ibscope.dissect.model.Flag;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.text.Label;
import org.ibscope.dissect.text.Text;

/** One line a frame: number, time, ends, protocol, length, what it is, and its findings. */
public final class SummaryView implements FrameView {
    private static final int ADDRESS_WIDTH = 15;
    private static final Label ARROW = new Label(" → ");

    private final Style style;

    public SummaryView(Style style) {
        this.style = style;
    }

    @Override
    public void write(Packet frame, Text out) {
        int at = out.length();
        out.dec(frame.number()).alignRight(at, 6).add(' ');
        at = out.length();
        out.seconds(frame.relativeTime()).alignRight(at, 12).add(' ');
        at = out.length();
        frame.writeSource(out).alignRight(at, ADDRESS_WIDTH).add(ARROW);
        at = out.length();
        frame.writeDestination(out).alignLeft(at, ADDRESS_WIDTH).add(' ');
        at = out.length();
        out.add(frame.protocol()).alignLeft(at, 7).add(' ');
        at = out.length();
        out.dec(frame.wireLength()).alignRight(at, 4);
        frame.continueWithSummary(out);
        for (int i = 0; i < frame.flagCount(); i++) {
            finding(frame.flagAt(i), style, out.add(" [")).add(']');
        }
        out.add('\n');
    }

    /** Writes {@code warning qos.sl-overflow: ...}, as every text view shows a frame's finding. */
    public static Text finding(Flag flag, Style style, Text out) {
        Anomaly anomaly = flag.anomaly();
        out.add(style.on(anomaly.severity()))
                .add(anomaly.severity().toString())
                .add(' ')
                .add(anomaly.rule())
                .add(style.off());
        return flag.write(out.add(": "));
    }
}
