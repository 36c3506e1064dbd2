package org.ibscope.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.ibscope.cli.Run;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The sample captures, against what was set up when each was made. */
class QosSamplesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    qos-consistent           |
    qos-untagged             |
    qos-mqprio               |
    qos-remark-midflow       |
    qos-bleached-ecn         |
    ecn-ce-at-b              |
    roce1-healthy            |
    ib-alternate-path-loaded |
    rds-large-both-ways      |
    qos-asymmetric-tclass    | asymmetric dscp-pcp-mismatch
    qos-bleached-dscp        | asymmetric path-mismatch
    qos-bleached-dscp-at-b   | asymmetric remarked
    qos-bleached-ecn-at-b    | ecn-erased
    qos-remark-midflow-at-b  | remarked
    qos-default-roce-tos     | dscp-pcp-mismatch tos-sl-mismatch
    qos-perftest-tos         | dscp-pcp-mismatch tos-sl-mismatch
    qos-server-tos           | dscp-pcp-mismatch tos-sl-mismatch
    qos-vlan-dscp-to-pcp     | tos-sl-mismatch
    qos-vlan-identity        | dscp-pcp-mismatch tos-sl-mismatch
    qos-vlan-map             | dscp-pcp-mismatch tos-sl-mismatch
    qos-vlan-nomap           | dscp-pcp-mismatch tos-sl-mismatch
    qos-vlan-maps-differ     | asymmetric dscp-pcp-mismatch tos-sl-mismatch
    tagged-tos-106-on-sl-2   | dscp-pcp-mismatch tos-sl-mismatch
    priority-written-as-tos  | ce-from-sender
    dcbx-ends-disagree       | dcbx-mismatch pfc-priority
    rds-tos-vlan             | ce-from-sender dscp-pcp-mismatch sl-alias sl-overflow
    ib-data-off-path         | path-mismatch
    ib-rds-tos-sl-mismatch   | sl-alias tos-sl-mismatch
    ib-rds-tos-overflow      | sl-alias sl-overflow
    ib-rds-sl-spill          | sl-overflow sl-spill
    """)
    void raisesTheseAlarmsAndNoOthers(String name, @Nullable String rules) {
        JsonNode findings = Run.of("audit", "--json", "samples/" + name + ".pcap")
                .json()
                .getFirst()
                .get("findings");
        assertThat(findings.valueStream()
                        .filter(finding -> !finding.get("severity").asString().equals("note"))
                        .map(finding -> finding.get("rule").asString().replace("qos.", ""))
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(" ")))
                .isEqualTo(rules == null ? "" : rules);
    }
}
