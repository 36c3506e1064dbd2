package org.ibscope.analysis.audit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.ChosenFrames;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.files.CaptureFile;
import org.ibscope.analysis.files.CaptureFiles;
import org.ibscope.analysis.files.Series;
import org.ibscope.analysis.points.Overlap;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.capture.FrameSource;
import org.ibscope.dissect.filter.Filter;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Tracker;
import org.ibscope.dissect.pipeline.Pipeline;
import org.ibscope.dissect.pipeline.Workshop;
import org.jspecify.annotations.Nullable;

/** Runs every rule over one capture or many, and gives one report. */
public final class Audit {
    /** Each capture that is being read holds its connections in memory. */
    private static final int MOST_AT_ONCE = 8;

    private final Toolkit toolkit;
    private final Supplier<Pipeline> pipelines;
    private final Map<Class<?>, Function<Analysis, ? extends Supplier<?>>> attachments = new LinkedHashMap<>();
    private Policy policy = Policy.NONE;
    private Predicate<String> ignored = rule -> false;
    private @Nullable FindingSelection selection;

    /** What came of some files. */
    private record Harvest(List<Examined> captures, List<Report.Unreadable> unreadable, List<String> skipped) {
        Harvest() {
            this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }

        void add(Harvest other) {
            captures.addAll(other.captures);
            unreadable.addAll(other.unreadable);
            skipped.addAll(other.skipped);
        }
    }

    public Audit(Toolkit toolkit) {
        this(toolkit, new Workshop(toolkit.protocols())::newPipeline);
    }

    /** With a pipeline of the caller's making for each capture. */
    public Audit(Toolkit toolkit, Supplier<Pipeline> pipelines) {
        this.pipelines = pipelines;
        this.toolkit = toolkit;
    }

    public Audit policy(Policy stated) {
        policy = stated;
        return this;
    }

    /** Leaves out the findings of the rules whose ids pass the test. */
    public Audit ignore(Predicate<String> ruleIds) {
        ignored = ruleIds;
        return this;
    }

    /**
     * Shows only the findings that pass a display filter's tests of {@code finding}, and have an event at a frame that
     * passes its other tests. The rules still see every frame.
     *
     * @throws FilterException if the filter cannot be split in those two
     */
    public Audit select(Filter filter) {
        Filter.Halves halves = filter.halves();
        selection = new FindingSelection(toolkit.protocols(), halves.ofFindings(), halves.ofFrames());
        return this;
    }

    /**
     * Adds the caller's own tracker to each capture, whose result {@link CaptureSummary#attachment} gives back. Captures
     * are read on several threads at once, and only the result outlives each, so it should not hold on to the analysis.
     *
     * @param start subscribes before the first frame, and returns what is asked for the result once the rules have concluded
     */
    public <T> Audit attach(Class<T> type, Function<Analysis, Supplier<T>> start) {
        attachments.put(type, start);
        return this;
    }

    /** Audits one capture. */
    public Report run(String name, FrameSource source) throws IOException {
        Harvest harvest = new Harvest();
        harvest.captures().add(examine(name, source, 1));
        return report(harvest);
    }

    /** Audits many, several at a time. The report does not depend on which ends first. */
    public Report run(CaptureFiles files, Series.Opener opener) throws IOException {
        ExecutorService readers = Executors.newFixedThreadPool(
                Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors()));
        try {
            List<Future<Harvest>> harvests = new ArrayList<>();
            for (Series series : files.series()) {
                harvests.add(readers.submit(() -> read(series, opener, files.count())));
            }
            Harvest all = new Harvest();
            for (Future<Harvest> harvest : harvests) {
                all.add(harvest.get());
            }
            return report(all);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new IllegalStateException(e.getCause());
        } finally {
            readers.shutdownNow();
        }
    }

    private Harvest read(Series series, Series.Opener opener, int captures) {
        Harvest harvest = new Harvest();
        for (CaptureFile file = series.next(); file != null; file = series.next()) {
            try (FrameSource source = series.begin(opener)) {
                harvest.captures().add(examine(file.name(), source, captures));
            } catch (IOException e) {
                if (file.isMeantAsCapture()) {
                    harvest.unreadable().add(new Report.Unreadable(file.name(), String.valueOf(e.getMessage())));
                } else {
                    harvest.skipped().add(file.name());
                }
            }
        }
        return harvest;
    }

    private Examined examine(String name, FrameSource source, int captures) throws IOException {
        Predicate<Packet> filter = selection == null ? null : selection.ofFrames();
        if (filter == null) {
            Examination examination = start(name, null, captures);
            return examination.conclude(source, run(examination.analysis(), source, captures));
        }
        ChosenFrames chosen = new ChosenFrames();
        Examination examination = chosen.during(() -> start(name, chosen, captures));
        Pipeline.Outcome outcome = run(chosen.choosing(examination.analysis(), filter), source, captures);
        return chosen.during(() -> examination.conclude(source, outcome));
    }

    /** Each of many captures has a reader's thread already. */
    private Pipeline.Outcome run(Tracker tracker, FrameSource source, int captures) throws IOException {
        Pipeline pipeline = pipelines.get().track(tracker);
        return captures > 1 ? pipeline.runHere(source) : pipeline.run(source);
    }

    private Examination start(String name, @Nullable ChosenFrames chosen, int captures) {
        // A filter may name the fields that analysis adds to frames.
        Analysis analysis = chosen == null
                ? Analysis.forAudit(toolkit.analyses(), policy)
                : Analysis.forFramesAndAudit(toolkit.analyses(), policy);
        Examination examination = new Examination(name, analysis, chosen, captures);
        for (Map.Entry<Class<?>, Function<Analysis, ? extends Supplier<?>>> attachment : attachments.entrySet()) {
            examination.attach(attachment.getKey(), attachment.getValue().apply(analysis));
        }
        return examination;
    }

    private Report report(Harvest harvest) {
        List<Examined> captures = harvest.captures();
        Map<String, Examined> byName = new HashMap<>();
        List<CaptureSummary> summaries = new ArrayList<>();
        for (Examined capture : captures) {
            byName.put(capture.summary().file(), capture);
            summaries.add(capture.summary());
        }
        Overlap overlap = captures.size() == 1
                ? null
                : new Overlap(captures.stream()
                        .map(capture -> requireNonNull(capture.traces()).point())
                        .toList());
        List<Finding> shown = new ArrayList<>();
        long hidden = 0;
        for (Finding finding : overlap == null ? captures.getFirst().findings() : Merger.merge(captures, overlap)) {
            if (ignored.test(finding.rule())) {
                continue;
            }
            if (selection == null || selection.shows(finding, byName)) {
                shown.add(Numbering.byFile(finding, byName));
            } else {
                hidden++;
            }
        }
        Report judged = Report.of(
                summaries, shown, overlap == null ? captures.getFirst().classes() : overlap.classes(), policy);
        return new Report(
                summaries,
                judged.findings(),
                judged.accepted(),
                judged.classes(),
                overlap == null ? List.of() : overlap.comparisons(),
                harvest.unreadable(),
                harvest.skipped(),
                hidden);
    }
}
