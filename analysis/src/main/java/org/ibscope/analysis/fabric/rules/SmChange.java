package org.ibscope.analysis.fabric.rules;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Occurrences;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.fabric.Fabric;
import org.ibscope.analysis.fabric.Guids;
import org.ibscope.analysis.fabric.Managers;
import org.ibscope.analysis.fabric.Port;
import org.ibscope.analysis.mad.Tally;
import org.ibscope.dissect.model.Severity;

final class SmChange extends FabricRule {
    SmChange() {
        super("fabric.sm-change", Severity.WARNING, "Another subnet manager became master", """
                SMInfo showed a different SM as master than before, or a port's MasterSMLID changed. A new master \
                sweeps the subnet and has every client register again, and it may bring other routes, partitions \
                and QoS settings with it. A planned handover looks the same.""");
    }

    @Override
    void judge(Fabric fabric, Analysis analysis, Consumer<Finding> report) {
        Tally<Managers.Change<Managers.Manager>> masters = fabric.managers().masterChanges();
        Tally<Managers.Change<Integer>> lids = fabric.managers().lidChanges();
        if (masters.isEmpty() && lids.isEmpty()) {
            return;
        }
        Map<Long, List<Port>> ports = fabric.portsByGuid();
        Occurrences events = masters.isEmpty() ? lids.total() : masters.total();
        report.accept(finding(
                        events,
                        masters.isEmpty()
                                ? "Ports were told of a new master SM."
                                : "The master SM changed " + Words.times(events.count()) + ".")
                .evidence(masters.lines(
                        change -> name(change.to(), ports) + " took over from " + name(change.from(), ports)))
                .evidence(lids.lines(change -> "A port's MasterSMLID went from " + fabric.nameOfLid(change.from())
                        + " to " + fabric.nameOfLid(change.to())))
                .fix(
                        "Look in the old master's log for why it stopped or gave way. Give the SM that should lead the highest "
                                + "sm_priority, and every SM the same configuration.")
                .command("saquery SMIR")
                .build());
    }

    private static String name(Managers.Manager manager, Map<Long, List<Port>> ports) {
        List<Port> found = ports.get(manager.guid());
        return (found == null
                        ? Guids.format(manager.guid())
                        : found.getFirst().node().toString()) + " (priority " + manager.priority() + ")";
    }
}
