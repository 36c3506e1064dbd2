package org.ibscope.analysis.audit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.ibscope.analysis.capture.Census;
import org.ibscope.analysis.connection.Connections;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.ChosenFrames;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.files.Series;
import org.ibscope.analysis.peers.Habit;
import org.ibscope.analysis.points.PointRecorder;
import org.ibscope.analysis.qos.summary.ClassTable;
import org.ibscope.analysis.qos.summary.ClassTally;
import org.ibscope.capture.FrameSource;
import org.ibscope.dissect.pipeline.Pipeline;
import org.jspecify.annotations.Nullable;

/** One capture's analysis, from before its first frame to its findings. */
final class Examination {
    private final String name;
    private final Analysis analysis;
    private final Census census;
    private final ClassTally classes;
    private final @Nullable ChosenFrames chosen;
    private final @Nullable PointRecorder recorder;
    private final Map<Class<?>, Supplier<?>> attached = new LinkedHashMap<>();

    /** {@code captures} is how many the audit has, of which one needs no comparing. */
    Examination(String name, Analysis analysis, @Nullable ChosenFrames chosen, int captures) {
        this.name = name;
        this.analysis = analysis;
        this.chosen = chosen;
        census = Census.of(analysis);
        classes = new ClassTally(analysis);
        Connections.of(analysis).keepOnlyEvidence();
        recorder = captures > 1 ? new PointRecorder(analysis, name, captures) : null;
    }

    Analysis analysis() {
        return analysis;
    }

    void attach(Class<?> type, Supplier<?> result) {
        attached.put(type, result);
    }

    Examined conclude(FrameSource source, Pipeline.Outcome outcome) {
        List<Finding> findings = new ArrayList<>();
        for (Finding finding : analysis.conclude()) {
            findings.add(finding.at(List.of(new Finding.Place(name, finding.frames()))));
        }
        Map<Class<?>, Object> results = new HashMap<>();
        for (Map.Entry<Class<?>, Supplier<?>> result : attached.entrySet()) {
            results.put(result.getKey(), result.getValue().get());
        }
        IOException damage = outcome.damage();
        CaptureSummary summary = new CaptureSummary(
                parts(source, outcome),
                source.format(),
                outcome.frames(),
                source.dropped(),
                census,
                damage == null ? null : damage.getMessage(),
                results);
        ClassTable table = classes.table();
        Examined.Traces traces = recorder == null
                ? null
                : new Examined.Traces(
                        recorder.finish(classes, table),
                        Habit.in(analysis, name),
                        analysis.hosts().all());
        return new Examined(summary, findings, table, chosen, traces);
    }

    private List<CaptureSummary.Part> parts(FrameSource source, Pipeline.Outcome outcome) {
        if (!(source instanceof Series series)) {
            return List.of(new CaptureSummary.Part(name, outcome.frames()));
        }
        List<CaptureSummary.Part> parts = new ArrayList<>();
        long left = outcome.frames();
        for (Series.Part part : series.parts(outcome.damage() != null)) {
            // A limit on frames leaves some that were read unused.
            parts.add(new CaptureSummary.Part(part.file(), Math.min(left, part.frames())));
            left = Math.max(0, left - part.frames());
        }
        return List.copyOf(parts);
    }
}
