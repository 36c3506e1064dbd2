package org.ibscope.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ibscope.cli.Run;
import org.ibscope.cli.testing.Jvm;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Pcap;
import org.ibscope.dissect.testing.Programs;
import org.ibscope.dissect.testing.Route;
import org.ibscope.dissect.testing.Wire;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** Sources that have no end. Captures run on loopback, with a filter for a port that the test holds. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LiveTest {
    private static final byte[] SEND = Captures.concat(Wire.bth(Wire.SEND_ONLY, 7, 42), new byte[8]);

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void endWhatStillRuns() {
        started.forEach(Process::destroyForcibly);
    }

    private Process start(String... args) throws IOException {
        started.add(Jvm.start(args));
        return started.getLast();
    }

    private Process capture(DatagramSocket socket, String... command) throws IOException {
        int port = socket.getLocalPort();
        List<String> args = new ArrayList<>(List.of(command));
        args.addAll(List.of(
                "-i",
                NetworkInterface.getByInetAddress(socket.getLocalAddress()).getName(),
                "-p"));
        args.addAll(List.of("-f", "udp dst port " + port, "-d", "udp.port==" + port + ",roce"));
        Process process = start(args.toArray(String[]::new));
        String first = messages(process).findFirst().orElseThrow();
        Assumptions.assumeFalse(first.contains("no permission"), first);
        Programs.require(!first.contains("needs libpcap"), "libpcap");
        assertThat(first).contains("capturing on");
        return process;
    }

    /** Newer JVMs add warnings of their own about native code. */
    private static Stream<String> messages(Process process) {
        return process.errorReader(UTF_8).lines().filter(line -> line.startsWith("ibscope: "));
    }

    private static DatagramSocket ownPort() throws IOException {
        return new DatagramSocket(0, InetAddress.getLoopbackAddress());
    }

    private static void send(DatagramSocket socket) throws IOException {
        socket.send(new DatagramPacket(SEND, SEND.length, socket.getLocalSocketAddress()));
    }

    /** The JVM takes this signal as it takes Ctrl-C. {@link Process#destroy} would also close the pipes. */
    private static void interrupt(Process process) {
        process.toHandle().destroy();
    }

    @Test
    void framesComeAsTheyAreCapturedAndTheFileIsWholeAfterAnInterrupt(@TempDir Path folder) throws Exception {
        String file = folder.resolve("live.pcapng").toString();
        try (DatagramSocket socket = ownPort()) {
            Process process = capture(socket, "-w", file, "-T", "fields", "-e", "bth.psn");
            for (int i = 0; i < 2; i++) {
                send(socket);
                assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("42");
            }
            interrupt(process);

            assertThat(messages(process)).singleElement().asString().endsWith(": 0 dropped by the capture");
            assertThat(process.waitFor()).isZero();
        }
        assertThat(Run.of(file).output()).hasLineCount(2);
    }

    @Test
    void anInterruptedAuditReportsOnEveryFrameBeforeIt() throws Exception {
        try (DatagramSocket socket = ownPort()) {
            Process process = capture(socket, "audit", "--json");
            for (int i = 0; i < 3; i++) {
                send(socket);
            }
            interrupt(process);

            String report = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(JsonMapper.shared()
                            .readTree(report)
                            .at("/captures/0/frames")
                            .asInt())
                    .isEqualTo(3);
            assertThat(process.waitFor()).isZero();
        }
    }

    @Test
    void aQuietPipeShowsEachFrameAsItComes() throws Exception {
        Process process = start("-T", "fields", "-e", "bth.psn", "-");
        Pcap capture = Pcap.ethernet();
        int sent = 0;
        for (int psn = 0; psn < 3; psn++) {
            byte[] file = capture.add(Route.of(1, 2).roce(Wire.bth(Wire.SEND_ONLY, 7, psn)))
                    .bytes();
            process.getOutputStream().write(file, sent, file.length - sent);
            process.getOutputStream().flush();
            sent = file.length;
            assertThat(process.inputReader(UTF_8).readLine()).isEqualTo(Integer.toString(psn));
        }
        process.getOutputStream().close();

        assertThat(process.waitFor()).isZero();
    }
}
