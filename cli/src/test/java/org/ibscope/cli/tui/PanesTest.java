package org.ibscope.cli.tui;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.ibscope.cli.Run;
import org.ibscope.cli.term.Style;
import org.ibscope.cli.tui.state.Action;
import org.ibscope.cli.tui.state.Event;
import org.ibscope.cli.tui.state.TreeLine;
import org.ibscope.cli.tui.testing.Session;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Pcap;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The three panes. Frame 180 of the sample is a NAK for PSN 7919821, which frames 177 and 181 carry. */
class PanesTest {
    private static final String SAMPLE = "view-reference.pcap";

    @TempDir
    Path folder;

    @Test
    void keysMoveThroughTheListAndStopAtItsEnds() throws IOException {
        try (Session tui = Session.of(SAMPLE, folder)) {
            assertThat(tui.press("k").listed()).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
            assertThat(tui.press("j Down PgDn").selected()).isEqualTo(11);
            assertThat(tui.listed()).startsWith(9);
            assertThat(tui.press("G j PgDn").selected()).isEqualTo(278);
            assertThat(tui.listed()).hasSize(8).endsWith(278);
            assertThat(tui.press("g").selected()).isEqualTo(1);
            assertThat(tui.goTo(180).listed()).containsExactly(176, 177, 178, 179, 180, 181, 182, 183);
            assertThat(tui.goTo(279).row(-1)).isEqualTo("Type a number from 1 to 278");
        }
    }

    @Test
    void theSelectedFieldIsNamedAndItsBytesAreLit() throws IOException {
        try (Session tui = Session.of(SAMPLE, folder)) {
            tui.goTo(180).select("bth.psn");
            assertThat(tui.row(-1)).startsWith("bth.psn, 3 bytes at 0x37");
            assertThat(tui.inverse(tui.browser().frames().bytes().area())).isEqualTo("78 d8 cdx..");
        }
    }

    @Test
    void theTreeKeepsItsBranchesAndItsFieldFromFrameToFrame() throws IOException {
        try (Session tui = Session.of(SAMPLE, folder)) {
            tui.goTo(3).press("Enter g j j l j").send(new Event.Resize(120, 50));
            String field = tui.row(-1).split(",", -1)[0];
            assertThat(field).startsWith("ip.");
            assertThat(tui.goTo(1).screen()).doesNotContain("▾");
            assertThat(tui.goTo(4).screen()).containsOnlyOnce("▾").contains("▾ Internet Protocol");
            assertThat(tui.row(-1)).startsWith(field + ",");
            assertThat(tui.press("h h").screen()).doesNotContain("▾");
        }
    }

    @Test
    void theOpenTreeHasEveryLineOfTheTextView() throws IOException {
        try (Session tui = Session.of(SAMPLE, folder)) {
            List<String> shown = tui.goTo(3).press("e").browser().frames().tree().lines().stream()
                    .map(TreeLine::text)
                    .toList();
            String[] frames =
                    Run.of("-V", "-c", "3", "samples/" + SAMPLE).output().split("\n\n", -1);
            List<String> fields = frames[2]
                    .lines()
                    .filter(line -> line.startsWith(" "))
                    .map(String::strip)
                    .toList();
            assertThat(fields).hasSizeGreaterThan(80);
            assertThat(shown).containsSubsequence(fields);
        }
    }

    @Test
    void theMouseSelectsFramesBranchesBytesAndTabs() throws IOException {
        try (Session tui = Session.of(SAMPLE, folder)) {
            assertThat(tui.send(new Event.Click(30, 4)).selected()).isEqualTo(2);
            assertThat(tui.send(new Event.Click(5, 13)).row(13)).startsWith("▾ Ethernet");
            assertThat(tui.send(new Event.Click(24, 21)).row(-1)).startsWith("eth.src, 6 bytes at 0x6");
            assertThat(tui.send(new Event.Wheel(30, 4, 3)).selected()).isEqualTo(5);
            assertThat(tui.send(new Event.Click(14, 0)).row(2)).contains("Severity");
        }
    }

    @Test
    void findingsAreMarkedWithoutColourAndNJumpsBetweenThem() throws IOException {
        try (Session tui = Session.of("corrupt-icrc-at-b.pcap", folder)) {
            List<Integer> bad = Run.of("--json", "samples/corrupt-icrc-at-b.pcap").json().stream()
                    .filter(frame -> frame.get("findings").toString().contains("packet.bad-icrc"))
                    .map(frame -> frame.at("/frame/number").asInt())
                    .toList();
            tui.style(Style.PLAIN).filter("finding.rule contains \"icrc\"").press("Esc g");
            Set<Integer> visited = new TreeSet<>();
            while (visited.add(tui.press("n").selected())) {
                assertThat(tui.screen()).containsPattern("(?m)^[EWn]> *" + tui.selected() + " ");
            }
            assertThat(bad).isNotEmpty().isSubsetOf(visited);
            assertThat(tui.screen()).contains("No later frame has a finding");
            assertThat(tui.goTo(bad.getFirst() + 1).press("N").selected()).isEqualTo(bad.getFirst());
            assertThat(tui.styled())
                    .extracting(AttributedString::toAnsi)
                    .noneMatch(line -> line.matches(".*[\\[;][34][0-7][;m].*"));
            assertThat(tui.style(Style.COLOUR).styled())
                    .extracting(AttributedString::toAnsi)
                    .anyMatch(line -> line.contains("\33[31"));
        }
    }

    @Test
    void resendsAreMarkedAndLeadToTheirOriginals() throws IOException {
        try (Session tui = Session.of(SAMPLE, folder)) {
            assertThat(tui.goTo(181).screen()).contains("\nr>181 ", "\nr 183 ", "\n  184 ");
            assertThat(tui.select("analysis.original_frame").press("Enter").selected())
                    .isEqualTo(177);
        }
    }

    @Test
    void controlCharactersAreShownByTheirCodes() throws IOException {
        byte[] frame =
                Captures.concat(new byte[14], "\33]0;title\7\33[2J".getBytes(US_ASCII), new byte[] {(byte) 0x9B});
        try (Session tui =
                Session.of("a\33[2J\u202e.pcap", Pcap.ethernet().add(frame).bytes(), folder)) {
            tui.press("e /").type("\u009b");
            assertThat(tui.screen())
                    .contains("a\\x1b[2J\\u202e.pcap", "Filter: \\x9b", "1b 5d")
                    .doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\n]]");
        }
    }

    @Test
    void anyKeysAtAnySizeFillExactlyTheScreen() throws IOException {
        List<String> keys = Arrays.stream(Action.values())
                .filter(action -> action != Action.SAVE)
                .map(action -> action.keys().getFirst())
                .toList();
        Random random = new Random(7);
        try (Session tui = Session.of("qos-sl-dropped.pcap", folder)) {
            for (int i = 0; i < 40; i++) {
                int columns = 1 + random.nextInt(170);
                int rows = 1 + random.nextInt(45);
                tui.send(new Event.Resize(columns, rows));
                for (int step = 0; step < 25; step++) {
                    tui.send(
                            random.nextInt(5) == 0
                                    ? new Event.Click(random.nextInt(columns), random.nextInt(rows))
                                    : new Event.Key(keys.get(random.nextInt(keys.size()))));
                    assertThat(tui.styled()).hasSize(rows).allMatch(line -> line.length() == columns);
                }
            }
        }
    }
}
