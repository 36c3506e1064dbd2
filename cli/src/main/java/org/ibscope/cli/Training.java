package org.ibscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ibscope.cli.command.Commands;
import org.ibscope.cli.term.Console;
import org.ibscope.cli.tui.Rehearsal;

/** Runs the usual commands once, so that the launcher can learn which classes belong in its start-up cache. */
public final class Training {
    // spotless:off
    private static final List<String> ON_EACH_SAMPLE = List.of(
        "-n", "-V -x", "--json", "audit", "audit --json", "flows", "flows --json", "fabric", "policy",
        "-Y bth.psn==1||ip.src==192.0.2.1 -T fields -e frame.number -e pathrecord.sl -e analysis.connection", "-w -");
    private static final List<String> SAMPLES = List.of(
        "retry-exceeded", "loss-write-3", "rds-tos-vlan", "view-reference", "qos-vlan-nomap", "qos-untagged", "rping-ipv6", "ib-rds-sl-spill", "nvme-rdma", "sa-queries", "qos-sl-dropped");
    // spotless:on

    private Training() {}

    /** Takes the folder of samples. */
    public static void main(String[] args) {
        Main.preload();
        for (String sample : SAMPLES) {
            for (String command : ON_EACH_SAMPLE) {
                run(command + " -c 600", Path.of(args[0], sample + ".pcap"));
            }
        }
        run("audit --policy", Path.of(args[0], "policies", "nvidia.yaml"), Path.of(args[0], "qos-vlan-nomap.pcap"));
        run("audit", Path.of(args[0], "corrupt-icrc-at-b.pcap"), Path.of(args[0], "qos-vlan-nomap.pcap"));
        run("--help");
        Rehearsal.run(Path.of(args[0], "view-reference.pcap"));
    }

    private static void run(String command, Path... files) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Console quiet = new Console(
                Console.system().in(), nowhere, new PrintStream(nowhere, false, UTF_8), false, false, Map.of());
        Stream<String> words = Stream.concat(
                Stream.of(command.split(" ", -1)), Stream.of(files).map(Path::toString));
        Commands.run(quiet, words.toArray(String[]::new));
    }
}
