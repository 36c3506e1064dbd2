package org.ibscope.cli.frames;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.ibscope.dissect.model.Computed;
import org.ibscope.dissect.model.Field;
import org.ibscope.dissect.model.Layer;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.Uint;
import org.ibscope.dissect.text.Text;

/** How one worker prints the fields of one layout: steps with their fixed text prepared. */
final class Plan {
    private final Step[] steps;
    private final Step[] whenWhole;

    /** Prints one field, which is present. */
    abstract static class Step {
        final Field field;

        /** Whether a whole layer may lack the field. */
        private boolean isOptional;

        Step(Field field) {
            this.field = field;
        }

        abstract void write(Layer layer, Text out);

        /** Tests for the usual kinds of field, since an indirect call costs as much as printing one. */
        final boolean isPresent(Layer layer) {
            if (field instanceof Uint number) {
                return number.isPresent(layer);
            }
            return field instanceof Computed number ? number.isPresent(layer) : field.isPresent(layer);
        }

        void writeIfPresent(Layer layer, Text out) {
            if (isPresent(layer)) {
                write(layer, out);
            }
        }
    }

    Plan(Layout layout, Function<Field, Step> notation) {
        List<Step> shown = new ArrayList<>();
        for (Field field : layout.fields()) {
            if (field.info().isShown()) {
                shown.add(notation.apply(field));
            }
        }
        steps = shown.toArray(new Step[0]);
        List<Step> merged = new ArrayList<>();
        for (int next = 0; next < steps.length; ) {
            int sparse = Sparse.length(steps, next, layout);
            if (sparse > 0) {
                merged.add(new Sparse(Arrays.copyOfRange(steps, next, next + sparse)));
                next += sparse;
                continue;
            }
            int run = CachedRun.length(steps, next, layout);
            Step step = steps[next];
            step.isOptional = !isCertain(step.field, layout);
            merged.add(run > 0 ? new CachedRun(Arrays.copyOfRange(steps, next, next + run)) : step);
            next += Math.max(run, 1);
        }
        whenWhole = merged.toArray(new Step[0]);
    }

    /** Whether every whole layer has the field. */
    static boolean isCertain(Field field, Layout layout) {
        return !field.info().isConditional()
                && (field instanceof Computed || (field instanceof Uint number && number.end() <= layout.size()));
    }

    void write(Layer layer, Text out) {
        if (layer.isWhole()) {
            for (Step step : whenWhole) {
                // The two usual kinds of step are called directly.
                if (step instanceof CachedRun run) {
                    run.write(layer, out);
                } else if (!step.isOptional || step.isPresent(layer)) {
                    if (step instanceof NumberStep number) {
                        number.write(layer, out);
                    } else {
                        step.write(layer, out);
                    }
                }
            }
        } else {
            for (Step step : steps) {
                step.writeIfPresent(layer, out);
            }
        }
    }

    /** Neighbouring fields that are absent when 0, as they mostly are. */
    private static final class Sparse extends Step {
        private final Step[] steps;

        Sparse(Step[] steps) {
            super(steps[0].field);
            this.steps = steps;
        }

        static int length(Step[] steps, int from, Layout layout) {
            int end = from;
            while (end < steps.length
                    && steps[end].field instanceof Uint number
                    && number.info().isAbsentIfZero()
                    && number.end() <= layout.size()) {
                end++;
            }
            return end - from;
        }

        @Override
        void write(Layer layer, Text out) {
            for (Step step : steps) {
                if (((Uint) step.field).isSet(layer)) {
                    step.writeIfPresent(layer, out);
                }
            }
        }
    }
}
