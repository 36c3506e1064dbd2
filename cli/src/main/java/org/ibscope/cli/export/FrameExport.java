package org.ibscope.cli.export;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ibscope.capture.PcapngWriter;
import org.ibscope.capture.ReplacingFile;
import org.ibscope.cli.frames.SummaryView;
import org.ibscope.cli.term.Style;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.pipeline.Sink;
import org.ibscope.dissect.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Writes frames as pcapng, with each finding as a packet comment that Wireshark shows. A file takes its name only at
 * {@link #commit}; closing without that leaves what was there before.
 */
public final class FrameExport implements Closeable {
    private final @Nullable ReplacingFile file;
    private final PcapngWriter writer;
    private final Text comment = new Text();

    private FrameExport(@Nullable ReplacingFile file, OutputStream out) {
        this.file = file;
        writer = new PcapngWriter(out);
    }

    /**
     * Starts a file. The message of a failure is one line for the user, without the file's name.
     *
     * @param input the capture that is being read, which is refused as the target under any of its names
     */
    public static FrameExport toFile(Path target, @Nullable Path input) throws IOException {
        if (input != null && Files.isRegularFile(target) && Files.exists(input) && Files.isSameFile(target, input)) {
            throw new IOException("this is the capture that is being read; choose another name");
        }
        ReplacingFile file = ReplacingFile.create(target);
        return new FrameExport(file, file.stream());
    }

    public static FrameExport toStream(OutputStream out) {
        return new FrameExport(null, out);
    }

    /** Adds a frame. One thread calls it at a time. */
    public void write(Packet frame) throws IOException {
        int recorded = frame.recordEnd() - frame.start();
        // A pseudo-header such as ERF's has replaced the lengths, and keeps them itself.
        int wire = frame.capturedLength() == recorded ? frame.wireLength() : recorded;
        writer.frame(frame.data(), frame.start(), recorded, wire, frame.time(), frame.linkType(), frame.interfaceId());
        for (int i = 0; i < frame.flagCount(); i++) {
            SummaryView.finding(frame.flagAt(i), Style.PLAIN, comment.truncate(0));
            writer.comment(comment.bytes(), comment.length());
        }
    }

    /** One pipeline worker's way in: it writes the frames that it is given, in capture order, and passes them on. */
    public Sink newSink(Sink next) {
        return new Sink() {
            private final List<Packet> frames = new ArrayList<>();

            @Override
            public void accept(Packet frame) {
                frames.add(frame);
                next.accept(frame);
            }

            @Override
            public boolean isFull() {
                return next.isFull();
            }

            @Override
            public void flush() throws IOException {
                for (int i = 0; i < frames.size(); i++) {
                    write(frames.get(i));
                }
                frames.clear();
                writer.flush();
                next.flush();
            }
        };
    }

    /** Ends the file, with the number of frames that the sniffer dropped. */
    public void commit(long dropped) throws IOException {
        writer.finish(dropped);
        if (file != null) {
            file.commit();
        }
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
