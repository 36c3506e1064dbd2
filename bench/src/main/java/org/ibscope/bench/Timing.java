package org.ibscope.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The wall time and peak memory of a whole process, whose output is thrown away. */
record Timing(double seconds, long mebibytes) {
    /** Runs a shell command, with the paths as its arguments, under GNU time. */
    static Timing of(String command, Path... paths) throws IOException {
        List<String> words = new ArrayList<>(List.of("/usr/bin/time", "-f", "%M", "sh", "-c", command, "sh"));
        Stream.of(paths).map(Path::toString).forEach(words::add);
        long start = System.nanoTime();
        Process process = new ProcessBuilder(words)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<String> errors = new String(process.getErrorStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(command + " failed: " + errors);
        }
        return new Timing((System.nanoTime() - start) / 1e9, Long.parseLong(errors.getLast()) / 1024);
    }
}
