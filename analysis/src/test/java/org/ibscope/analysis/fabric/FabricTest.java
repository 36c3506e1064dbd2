package org.ibscope.analysis.fabric;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.testing.Subnet;
import org.ibscope.dissect.mad.smp.PortInfo;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Header;
import org.junit.jupiter.api.Test;

class FabricTest {
    private static Fabric rebuild(byte[] file) {
        Analysis analysis = Analysis.bare();
        Fabric fabric = Fabric.of(analysis);
        Captures.run(file, analysis);
        return fabric;
    }

    private static List<String> links(Fabric fabric) {
        return fabric.links().stream()
                .map(link -> link + " " + link.state() + " " + link.rate())
                .toList();
    }

    @Test
    void ratesAreThoseThatIbnetdiscoverPrinted() {
        assertThat(links(rebuild(Captures.sample("fault-degraded-link.pcap"))))
                .containsExactly(
                        "sw1 port 1 - host01 HCA-1 port 1 Active 4xQDR",
                        "sw1 port 2 - host02 HCA-1 port 1 Active 4xQDR",
                        "sw1 port 3 - sw2 port 3 Active 4xQDR",
                        "sw1 port 4 - sw2 port 4 Active 1xQDR",
                        "sw2 port 1 - host03 HCA-1 port 1 Active 4xFDR10",
                        "sw2 port 2 - host04 HCA-1 port 1 Active 4xSDR");
    }

    @Test
    void saRecordsAloneGiveTheSameFabricAsASweep() {
        assertThat(links(rebuild(Captures.sample("sa-queries.pcap"))))
                .containsExactlyInAnyOrderElementsOf(links(rebuild(Captures.sample("sweep-small.pcap"))));
    }

    @Test
    void tablesAreThoseThatOpenSmWasGiven() {
        List<Port> ports = rebuild(Captures.sample("qos-sane.pcap")).dataPorts();
        assertThat(ports).hasSize(12).allSatisfy(port -> {
            assertThat(port.slMaps()).singleElement().hasToString("0,1,2,3,4,5,6,7,0,1,2,3,4,5,6,7");
            Arbitration tables = requireNonNull(port.arbitration());
            assertThat(Arbitration.format(tables.high())).isEqualTo("3:32");
            assertThat(Arbitration.format(tables.low())).isEqualTo("0:64,1:32,2:128,3:16,4:8,5:8,6:8,7:8");
        });
    }

    @Test
    void aCaptureOfTheLinkLacksOnlyItsOwnHost() {
        Fabric fabric = rebuild(new Subnet()
                .switchAt("0,1", 0x50, 1)
                .adapter("0,1,2", 0x20)
                .port("0,1,2", 1, Subnet.portInfo(2, Subnet.ACTIVE))
                .bytes());
        assertThat(fabric.origin()).isNull();
        assertThat(links(fabric)).containsExactly("0x0000000000000050 port 2 - 0x0000000000000020 port 1 Active 4xQDR");
    }

    @Test
    void anotherHostsRoutesAreNotFollowedFromHere() {
        Fabric fabric = rebuild(Subnet.small()
                .directed("0,1,2", 2, 0x15, 1, Subnet.portInfo(9, Subnet.ACTIVE).bytes())
                .bytes());
        assertThat(fabric.portByLid(9)).isNull();
        assertThat(requireNonNull(fabric.portByLid(2)).node().guid()).isEqualTo(0x20);
    }

    @Test
    void aNodeKnownByItsLidKeepsWhatWasLearntOnceItIsNamed() {
        Subnet subnet = new Subnet()
                .ask(7, 1, 1, 0x10, 0, "early".getBytes(UTF_8))
                .ask(7, 1, 1, 0x17, 0, Captures.hex("0123456701234567"));
        assertThat(rebuild(subnet.bytes()).nodes())
                .singleElement()
                .extracting(Node::guid)
                .isEqualTo(0L);
        Fabric fabric = rebuild(
                subnet.ask(7, 1, 1, 0x11, 0, Subnet.nodeInfo(1, 2, 0x70, 2)).bytes());
        assertThat(fabric.ports()).singleElement().hasToString("early port 2");
        assertThat(fabric.ports().getFirst().slMaps()).containsExactly(new SlMap(0x0123_4567_0123_4567L));
    }

    @Test
    void aLinkThatWentDownCutsItsHostOff() {
        Fabric fabric = rebuild(
                Subnet.small().port("0,1", 2, Subnet.portInfo(0, Subnet.DOWN)).bytes());
        assertThat(fabric.links()).extracting(Link::state).containsExactly(PortState.ACTIVE, PortState.DOWN);
        assertThat(fabric.nodes())
                .filteredOn(Node::isCutOff)
                .extracting(Node::guid)
                .containsExactly(0x20L);
    }

    @Test
    void extendedSpeedsCountOnlyWithTheirCapability() {
        Header hdr = Subnet.portInfo(2, Subnet.ACTIVE).put(62, Captures.hex("4707"));
        assertThat(links(rebuild(Subnet.small().port("0,1,2", 1, hdr).bytes())).get(1))
                .endsWith("4xQDR");
        hdr.set(PortInfo.CAPABILITIES, 0x4000);
        assertThat(links(rebuild(Subnet.small().port("0,1,2", 1, hdr).bytes())).get(1))
                .endsWith("4xHDR");
    }
}
