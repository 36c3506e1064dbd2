package org.ibscope.dissect.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.ibscope.capture.CaptureReader;
import org.ibscope.capture.FrameSource;
import org.ibscope.dissect.model.Protocols;
import org.ibscope.dissect.model.Tracker;
import org.ibscope.dissect.pipeline.Pipeline;

/** Runs frames and files through the real pipeline. The working directory of tests is the project's root. */
public final class Captures {
    public static final long EPOCH_NANOS = 1_700_000_000_000_000_000L;

    private Captures() {}

    public static byte[] sample(String name) {
        try {
            return Files.readAllBytes(Path.of("samples", name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Bytes from hexadecimal digits, which may be spaced. */
    public static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replaceAll("\\s", ""));
    }

    public static byte[] concat(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    public static FrameSource open(byte[] file) {
        try {
            return CaptureReader.open(new ByteArrayInputStream(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void run(byte[] file, Tracker... trackers) {
        Pipeline pipeline = new Pipeline(Protocols.load());
        Arrays.stream(trackers).forEach(pipeline::track);
        try {
            assertThat(pipeline.runHere(open(file)).damage()).isNull();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every frame of a file, with its fields and findings as text. */
    public static List<Decoded> decode(byte[] file) {
        List<Decoded> frames = new ArrayList<>();
        run(file, frame -> frames.add(new Decoded(frame)));
        return frames;
    }

    public static Decoded decode(int linkType, byte[] frame) {
        return decode(new Pcap(linkType).add(frame).bytes()).getFirst();
    }
}
