package org.ibscope.analysis.fabric.rules;

import java.util.List;
import java.util.function.Consumer;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.fabric.SlMap;
import org.ibscope.analysis.fabric.SlUse;
import org.ibscope.dissect.model.Severity;

final class SlDropped extends LaneRule {
    SlDropped() {
        super("qos.sl-dropped", Severity.ERROR, "An SL in use is mapped to VL 15, which discards it", """
                A port's last SL-to-VL table has 15 for an SL that was seen in data, a connection request, a \
                PathRecord answer or a multicast group. Unused SLs may be blocked on purpose, and ports that are Down \
                are not judged.""");
    }

    @Override
    void judgeLanes(List<Mapping> mappings, SlUse use, Consumer<Finding> report) {
        List<Mapping> dropped = mappings.stream()
                .filter(mapping -> mapping.vl() == SlMap.DISCARD)
                .toList();
        if (!dropped.isEmpty()) {
            report.accept(about(
                            dropped,
                            use,
                            subject(dropped) + " in use, but mapped to VL 15 on "
                                    + Words.count(ports(dropped).size(), "port")
                                    + ", where every such packet is discarded. Connections fail with IBV_WC_RETRY_EXC_ERR, and datagrams vanish.")
                    .evidence("The table of " + dropped.getFirst().port() + " is "
                            + dropped.getFirst().table() + ".")
                    .fix("Map the SL to a data VL in opensm.conf, or move its users to another SL." + APPLY)
                    .command(mended(dropped))
                    .command(query("sl2vl", dropped))
                    .build());
        }
    }
}
