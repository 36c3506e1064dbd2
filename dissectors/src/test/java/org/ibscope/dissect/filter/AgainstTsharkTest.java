package org.ibscope.dissect.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.ibscope.dissect.catalog.FieldCatalog;
import org.ibscope.dissect.model.Protocols;
import org.ibscope.dissect.testing.Captures;
import org.ibscope.dissect.testing.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generated filters must select the frames that tshark selects. System properties widen the run. */
class AgainstTsharkTest {
    private static final int FILTERS = Integer.getInteger("ibscope.filters", 300);
    private static final String CAPTURES = System.getProperty(
            "ibscope.captures",
            "samples/rping-ipv4.pcap samples/rping-ipv6.pcap samples/rds-tos-vlan.pcap samples/qos-vlan-nomap.pcap");

    @Test
    void generatedFiltersSelectTheSameFrames(@TempDir Path folder) throws IOException {
        String merged = folder.resolve("all.pcapng").toString();
        Programs.run(("mergecap -a -w " + merged + " " + CAPTURES).split(" +", -1));
        FilterGenerator generator = new FilterGenerator(new Random(Long.getLong("ibscope.seed", 6)), valuesIn(merged));
        List<String> filters =
                Stream.generate(() -> generator.filter(3)).limit(FILTERS).toList();

        List<BitSet> expected = selectedByTshark(merged, filters, folder);
        FieldCatalog catalog = new FieldCatalog(Protocols.load().plugins());
        List<Filter> compiled =
                filters.stream().map(text -> Filter.compile(text, catalog)).toList();
        List<BitSet> actual = Stream.generate(BitSet::new).limit(FILTERS).toList();
        Captures.run(Files.readAllBytes(Path.of(merged)), frame -> {
            for (int i = 0; i < FILTERS; i++) {
                actual.get(i).set((int) frame.number(), compiled.get(i).matches(frame));
            }
        });

        List<String> differences = new ArrayList<>();
        for (int i = 0; i < FILTERS; i++) {
            actual.get(i).xor(expected.get(i));
            if (!actual.get(i).isEmpty()) {
                differences.add(filters.get(i) + " differs first at frame "
                        + actual.get(i).nextSetBit(0));
            }
        }
        assertThat(differences).isEmpty();
        assertThat(Set.copyOf(expected)).as("different selections").hasSizeGreaterThan(FILTERS / 4);
    }

    private static Map<String, List<String>> valuesIn(String capture) {
        List<String> fields = Stream.concat(FilterGenerator.NUMBERS.stream(), FilterGenerator.ADDRESSES.stream())
                .toList();
        List<String> command = new ArrayList<>(List.of("tshark", "-n", "-r", capture, "-T", "fields"));
        fields.forEach(field -> command.addAll(List.of("-e", field)));
        Map<String, List<String>> values = new HashMap<>();
        Programs.text(command.toArray(String[]::new)).lines().forEach(line -> {
            String[] cells = line.split("\t", -1);
            for (int i = 0; i < cells.length; i++) {
                if (!cells[i].isEmpty()) {
                    values.computeIfAbsent(fields.get(i), _ -> new ArrayList<>())
                            .addAll(List.of(cells[i].split(",", -1)));
                }
            }
        });
        return values;
    }

    /** Starting tshark for each filter would take minutes, so a Lua tap for each runs within one pass. */
    private static List<BitSet> selectedByTshark(String capture, List<String> filters, Path folder) throws IOException {
        StringBuilder script = new StringBuilder("""
                local taps = {}
                local function tap(index, filter)
                  local accepted, listener = pcall(Listener.new, "frame", filter)
                  if not accepted then return print("refused: " .. listener:gsub("\\n", " ")) end
                  taps[index] = listener
                  taps[index].packet = function(info) io.write(index, " ", info.number, "\\n") end
                end
                """);
        for (int i = 0; i < filters.size(); i++) {
            script.append("tap(")
                    .append(i)
                    .append(", [==[")
                    .append(filters.get(i))
                    .append(" ]==])\n");
        }
        Path file = Files.writeString(folder.resolve("taps.lua"), script);
        List<BitSet> selected =
                Stream.generate(BitSet::new).limit(filters.size()).toList();
        Programs.text("tshark", "-n", "-q", "-r", capture, "-X", "lua_script:" + file)
                .lines()
                .forEach(line -> {
                    assertThat(line).doesNotStartWith("refused");
                    int space = line.indexOf(' ');
                    selected.get(Integer.parseInt(line, 0, space, 10))
                            .set(Integer.parseInt(line, space + 1, line.length(), 10));
                });
        return selected;
    }
}
