package org.ibscope.analysis.fabric.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ibscope.analysis.core.Finding;
import org.ibscope.analysis.testing.Audits;
import org.ibscope.analysis.testing.Subnet;
import org.ibscope.dissect.mad.smp.PortInfo;
import org.ibscope.dissect.model.Severity;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Header;
import org.junit.jupiter.api.Test;

class FabricRulesTest {
    private static final byte[] SWEEP = Captures.sample("sweep-small.pcap");

    private static Header active(int lid) {
        return Subnet.portInfo(lid, Subnet.ACTIVE);
    }

    private static Subnet symbolErrors(Subnet subnet, int method, int count) {
        return subnet.ask(5, 4, method, 0x12, 0, new byte[] {0, 2, 0, 1, 0, (byte) count});
    }

    @Test
    void healthyFabricsRaiseNoAlarm() {
        for (String name : List.of("sweep-small.pcap", "qos-sane.pcap", "sa-queries.pcap")) {
            assertThat(Audits.alarms(Captures.sample(name))).as(name).isEmpty();
        }
    }

    @Test
    void linksBelowTheirLikeAreOneFindingAndFdr10IsNoStandard() {
        Finding finding =
                Audits.fires("fabric.degraded-link", Severity.WARNING, Captures.sample("fault-degraded-link.pcap"));
        assertThat(finding.evidence()).hasSize(2);
        assertThat(String.join("\n", finding.evidence()))
                .contains("sw2 port 4 runs at 1xQDR", "host04 HCA-1 port 1 runs at 4xSDR");
    }

    @Test
    void aLinkIsDegradedBelowWhatBothEndsEnableButNotBelowWhatOneEndCanDo() {
        Header slow = active(2).set(PortInfo.SPEED_ACTIVE, 2);
        assertThat(Audits.fires(
                                "fabric.degraded-link",
                                Severity.WARNING,
                                Subnet.small().port("0,1,2", 1, slow).bytes())
                        .evidence())
                .singleElement()
                .asString()
                .contains("4xDDR, but both ends have 4xQDR enabled");
        slow.set(PortInfo.SPEED_ENABLED, 3).set(PortInfo.SPEED_SUPPORTED, 3);
        Audits.silent(
                "fabric.degraded-link", Subnet.small().port("0,1,2", 1, slow).bytes());
    }

    @Test
    void eachFlappingLinkIsNamedOnceAndComingUpIsNoFlap() {
        Finding finding = Audits.fires("fabric.link-flap", Severity.WARNING, Captures.sample("fault-link-flap.pcap"));
        assertThat(finding.count()).isEqualTo(2);
        assertThat(String.join("\n", finding.evidence()))
                .contains("sw1 port 3 - sw2 port 3", "host04 HCA-1 port 1", "trap 128");
        Audits.silent("fabric.link-flap", SWEEP);
    }

    @Test
    void aHandoverAndItsReturnAreTwoChanges() {
        Finding finding = Audits.fires("fabric.sm-change", Severity.WARNING, Captures.sample("fault-sm-handover.pcap"));
        assertThat(finding.count()).isEqualTo(2);
        assertThat(finding.evidence().getFirst())
                .startsWith("host03 HCA-1 (priority 9) took over from host01 HCA-1 (priority 1)");
    }

    @Test
    void aNewMasterLidIsAChangeButTheFirstIsNot() {
        Subnet subnet = Subnet.small().port("0,1,2", 1, active(2).set(PortInfo.SM_LID, 1));
        Audits.silent("fabric.sm-change", subnet.bytes());
        Audits.fires(
                "fabric.sm-change",
                Severity.WARNING,
                subnet.port("0,1,2", 1, active(2).set(PortInfo.SM_LID, 9)).bytes());
    }

    @Test
    void aLidIsDuplicateUnlessItsOwnerWasReplacedOrRenumbered() {
        Subnet twice = Subnet.small().adapter("0,1,3", 0x30).port("0,1,3", 1, active(2));
        Audits.fires("fabric.duplicate-address", Severity.WARNING, twice.bytes());
        Audits.silent(
                "fabric.duplicate-address", twice.port("0,1,2", 1, active(3)).bytes());
        Audits.silent(
                "fabric.duplicate-address",
                Subnet.small()
                        .adapter("0,1,2", 0x30)
                        .port("0,1,2", 1, active(2))
                        .bytes());
    }

    @Test
    void anAdaptersOtherPortMayBeOnAnotherSubnet() {
        Audits.silent(
                "fabric.duplicate-address",
                Subnet.small().port("0,1,2", 2, active(1)).bytes());
    }

    @Test
    void twoLanesOfHdrAreAProductButOneIsAFault() {
        Header hdr = active(2)
                .set(PortInfo.CAPABILITIES, 0x4000)
                .put(29, Captures.hex("131310"))
                .put(62, Captures.hex("4707"));
        Subnet subnet = Subnet.small()
                .port("0,1", 0, active(5).set(PortInfo.CAPABILITIES, 0x4000))
                .port("0,1", 1, Subnet.portInfo(0, Subnet.DOWN))
                .port("0,1", 2, hdr)
                .port("0,1,2", 1, hdr);
        Audits.silent("fabric.degraded-link", subnet.bytes());
        Audits.fires(
                "fabric.degraded-link",
                Severity.WARNING,
                subnet.port("0,1,2", 1, hdr.set(PortInfo.WIDTH_ACTIVE, 1)).bytes());
    }

    @Test
    void aGuidBehindTwoPortsIsDuplicateUnlessItMoved() {
        Audits.fires(
                "fabric.duplicate-address",
                Severity.WARNING,
                Subnet.small().adapter("0,1,3", 0x20).bytes());
        Audits.silent(
                "fabric.duplicate-address",
                Subnet.small().waitMillis(30_000).adapter("0,1,3", 0x20).bytes());
        Audits.silent(
                "fabric.duplicate-address",
                Subnet.small()
                        .adapter("0,1,3", 0x20)
                        .port("0,1", 2, Subnet.portInfo(0, Subnet.DOWN))
                        .bytes());
    }

    @Test
    void countersWarnOnlyWhenTheyRise() {
        Audits.silent("fabric.port-errors", symbolErrors(Subnet.small(), 1, 0).bytes());
        Subnet steady = symbolErrors(symbolErrors(Subnet.small(), 1, 5), 1, 5);
        Audits.fires("fabric.port-errors", Severity.NOTE, steady.bytes());
        assertThat(Audits.fires(
                                "fabric.port-errors",
                                Severity.WARNING,
                                symbolErrors(steady, 1, 14).bytes())
                        .evidence())
                .singleElement()
                .asString()
                .contains("SymbolErrorCounter rose by 9 to 14");
        Subnet reset = symbolErrors(symbolErrors(symbolErrors(Subnet.small(), 1, 500), 2, 0), 1, 3);
        assertThat(Audits.fires("fabric.port-errors", Severity.WARNING, reset.bytes())
                        .evidence())
                .singleElement()
                .asString()
                .endsWith("SymbolErrorCounter rose by 3 and was reset");
        Audits.fires(
                "fabric.port-errors",
                Severity.WARNING,
                symbolErrors(symbolErrors(Subnet.small(), 2, 0), 1, 3).bytes());
        Audits.fires("fabric.port-errors", Severity.NOTE, Captures.sample("perf-counters.pcap"));
    }
}
