package org.ibscope.analysis.plugin;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.AnalysisPlugin;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Rule;
import org.ibscope.analysis.core.Traffic;
import org.ibscope.dissect.model.Guard;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Tracker;

/**
 * A plug-in's rules, run in an analysis of their own. A listener that throws leaves the tracker that called it half
 * way through a frame, so the built-in rules must not share that tracker. After a throw the plug-in gives no verdicts
 * on that capture, since they would rest on part of it.
 */
final class GuardedAnalysis implements AnalysisPlugin {
    private final PluginJar jar;
    private final AnalysisPlugin plugin;

    GuardedAnalysis(PluginJar jar, AnalysisPlugin plugin) {
        this.jar = jar;
        this.plugin = plugin;
    }

    @Override
    public List<Rule> rules() {
        return jar.list(plugin::rules).stream().<Rule>map(GuardedRule::new).toList();
    }

    @Override
    public void annotate(Analysis analysis) {
        enclosureIn(analysis).run(plugin::annotate);
    }

    @Override
    public List<Layout> layouts() {
        return jar.list(plugin::layouts);
    }

    private Enclosure enclosureIn(Analysis analysis) {
        return analysis.shared(Enclosures.class, _ -> new Enclosures()).byPlugin.computeIfAbsent(this, _ -> {
            Enclosure enclosure = new Enclosure(jar, analysis.twin());
            analysis.listen(Traffic.ALL, enclosure);
            analysis.atEnd(() -> enclosure.run(Analysis::conclude));
            return enclosure;
        });
    }

    private static final class Enclosures {
        final Map<GuardedAnalysis, Enclosure> byPlugin = new HashMap<>();
    }

    /** One plug-in's analysis of one capture. */
    private static final class Enclosure implements Tracker {
        private final Guard guard;
        private final Analysis twin;
        private boolean sound = true;

        Enclosure(Guard guard, Analysis twin) {
            this.guard = guard;
            this.twin = twin;
        }

        void run(Consumer<Analysis> step) {
            sound = sound && guard.run(() -> step.accept(twin));
        }

        /** The twin finds a frame's samples itself. */
        @Override
        public void accept(Packet packet) {
            if (packet == packet.frame()) {
                run(analysis -> analysis.accept(packet));
            }
        }
    }

    private final class GuardedRule extends Rule {
        private final Rule rule;

        GuardedRule(Rule rule) {
            super(rule.id(), rule.severity(), rule.scope(), rule.title(), rule.explanation());
            this.rule = rule;
        }

        @Override
        public void watch(Analysis analysis) {
            enclosureIn(analysis).run(rule::watch);
        }

        @Override
        public void conclude(Analysis analysis, Consumer<Finding> report) {
            enclosureIn(analysis).run(twin -> rule.conclude(twin, finding -> report.accept(requireNonNull(finding))));
        }
    }
}
