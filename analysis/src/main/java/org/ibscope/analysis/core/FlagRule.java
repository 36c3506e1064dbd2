package org.ibscope.analysis.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ibscope.dissect.model.Address;
import org.ibscope.dissect.model.Anomaly;
import org.ibscope.dissect.model.Flag;
import org.ibscope.dissect.model.Layout;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.model.Severity;
import org.jspecify.annotations.Nullable;

/** A rule that sums up what was flagged on frames under its id, by sender and kind. */
public abstract class FlagRule extends Rule {
    private final Map<Host, Map<Kind, Sighting>> bySender = new LinkedHashMap<>();

    private record Kind(Anomaly anomaly, Layout layout) {}

    /** One kind of flag from one sender, with the words of the first. */
    public record Sighting(Anomaly anomaly, String firstMessage, Occurrences occurrences) {}

    protected FlagRule(String id, Severity severity, String title, String explanation) {
        super(id, severity, Scope.FRAME, title, explanation);
    }

    /** Words one sender's flags. It may return null to leave them to another rule. */
    protected abstract Finding.@Nullable Builder judge(
            Analysis analysis, Host sender, Occurrences all, Collection<Sighting> kinds);

    @Override
    public void watch(Analysis analysis) {
        if (analysis.concludes()) {
            analysis.listen(Traffic.FLAGGED, frame -> collect(analysis.hosts(), frame));
        }
    }

    private void collect(Hosts hosts, Packet frame) {
        for (int i = 0; i < frame.flagCount(); i++) {
            Flag flag = frame.flagAt(i);
            if (flag.anomaly().rule().equals(id())) {
                Packet packet = flag.packet().envelope().addressKind == Address.Kind.NONE ? frame : flag.packet();
                bySender.computeIfAbsent(hosts.source(packet), _ -> new LinkedHashMap<>())
                        .computeIfAbsent(
                                new Kind(flag.anomaly(), flag.layout()),
                                _ -> new Sighting(flag.anomaly(), flag.message(), new Occurrences()))
                        .occurrences()
                        .add(frame);
            }
        }
    }

    @Override
    public void conclude(Analysis analysis, Consumer<Finding> report) {
        bySender.forEach((sender, kinds) -> {
            Occurrences all = new Occurrences();
            List<String> evidence = new ArrayList<>();
            for (Sighting kind : kinds.values()) {
                all.addAll(kind.occurrences());
                long others = kind.occurrences().count() - 1;
                evidence.add("Frame " + kind.occurrences().frames().getFirst() + ": " + kind.firstMessage()
                        + (others == 0 ? "" : " (and " + Words.number(others) + " like it)"));
            }
            Finding.Builder finding = judge(analysis, sender, all, kinds.values());
            if (finding != null) {
                report.accept(finding.evidence(evidence).build());
            }
        });
    }

    /** {@code " from 192.0.2.1"}, or nothing for a frame too damaged to have an address. */
    protected static String from(Host sender) {
        return sender.address().kind() == Address.Kind.NONE ? "" : " from " + sender;
    }
}
