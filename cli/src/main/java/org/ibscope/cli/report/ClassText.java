package org.ibscope.cli.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.TosMap;
import org.ibscope.analysis.qos.summary.Chain;
import org.ibscope.analysis.qos.summary.ClassCounts;
import org.ibscope.analysis.qos.summary.ClassTable;
import org.ibscope.analysis.qos.summary.HostMarking;
import org.ibscope.cli.term.Grid;
import org.ibscope.cli.term.Prose;
import org.ibscope.cli.term.Style;
import org.ibscope.dissect.model.Address;
import org.ibscope.dissect.model.Envelope;
import org.ibscope.dissect.text.Times;

/** The class table and the hosts' TOS rules, for reading. */
public final class ClassText {
    private static final int CLASSES_SHOWN = 12;
    private static final int RULES_SHOWN = 6;
    private static final long LARGEST_IN_FULL = 99_999;

    private ClassText() {}

    static String render(ClassTable table, Style style) {
        return classes(table, style) + rules(table, style);
    }

    private static String classes(ClassTable table, Style style) {
        Grid grid = grid(table, CLASSES_SHOWN);
        return grid.isEmpty()
                ? ""
                : "\n" + style.bold("Traffic classes") + "\n" + grid.render("  ", style)
                        + rest(table.classes().size() - CLASSES_SHOWN) + hint(table);
    }

    private static String hint(ClassTable table) {
        for (Chain chain : table.classes().keySet()) {
            if (chain.lossless() == null) {
                return "  The capture does not show which priorities are lossless; --policy can say.\n";
            }
        }
        return "";
    }

    /** So many classes, the largest first. */
    public static Grid grid(ClassTable table, int limit) {
        List<Map.Entry<Chain, ClassCounts>> rows = table.rows();
        Grid grid = new Grid(
                ">TOS",
                ">DSCP",
                ">ECN",
                ">SL",
                "PCP/VL",
                ">Prio",
                "Lossless",
                ">Conns",
                ">Bytes",
                ">CE",
                ">CNPs",
                ">Loss",
                ">Paused");
        long bytes = table.bytes();
        for (Map.Entry<Chain, ClassCounts> row : rows.subList(0, Math.min(limit, rows.size()))) {
            Chain chain = row.getKey();
            ClassCounts counts = row.getValue();
            grid.row(
                    known(chain.tos()),
                    known(chain.dscp()),
                    chain.dscp() == Envelope.ABSENT ? "-" : percent(counts.ecnCapable(), counts.packets()),
                    known(chain.sl()),
                    chain.lane(),
                    chain.priority() == Envelope.ABSENT && chain.dscp() != Envelope.ABSENT
                            ? "?"
                            : known(chain.priority()),
                    chain.lossless() == null ? "unknown" : chain.lossless() ? "yes" : "no",
                    brief(counts.connections()),
                    percent(counts.bytes(), bytes),
                    brief(counts.ceMarks()),
                    brief(counts.cnps()),
                    brief(counts.losses()),
                    counts.pausedNanos() == 0 ? "0" : Times.duration(counts.pausedNanos()));
        }
        return grid;
    }

    /** Hosts that the same rules fit share a line. */
    public static List<String> ruleLines(ClassTable table) {
        Map<String, List<Address>> hostsByRules = new LinkedHashMap<>();
        Map<Set<HostMarking.Path>, List<String>> worded = new HashMap<>();
        table.hosts().forEach((host, marking) -> {
            for (String rules : worded.computeIfAbsent(marking.paths(), _ -> describe(marking))) {
                hostsByRules.computeIfAbsent(rules, _ -> new ArrayList<>()).add(host);
            }
        });
        List<String> lines = new ArrayList<>();
        hostsByRules.forEach((rules, hosts) -> lines.add(Words.list(hosts) + rules));
        return lines;
    }

    private static String rules(ClassTable table, Style style) {
        List<String> lines = ruleLines(table);
        if (lines.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder("\n")
                .append(style.bold("TOS-to-SL rules that fit"))
                .append('\n');
        lines.stream().limit(RULES_SHOWN).forEach(line -> text.append(Prose.wrap("  ", line)));
        return text.append(rest(lines.size() - RULES_SHOWN)).toString();
    }

    private static List<String> describe(HostMarking marking) {
        List<String> words = new ArrayList<>();
        for (boolean ofRds : new boolean[] {false, true}) {
            List<TosMap> rules = marking.rules(ofRds);
            if (rules != null) {
                words.add((ofRds ? " (RDS): " : ": ") + describe(rules, ofRds));
            }
        }
        return words;
    }

    private static String describe(List<TosMap> rules, boolean ofRds) {
        StringJoiner words =
                new StringJoiner(", or ").setEmptyValue(ofRds ? "not RDS's own TOS & 15" : "no single rule");
        rules.forEach(rule -> words.add(rule.describe()));
        return words.toString();
    }

    private static String rest(int count) {
        return count > 0 ? "  " + Words.number(count) + " more are in --json.\n" : "";
    }

    private static String known(int value) {
        return value == Envelope.ABSENT ? "-" : Integer.toString(value);
    }

    /** At most six characters, so that the table keeps its width: {@code 99,999}, {@code 250k}, {@code 31M}. */
    private static String brief(long count) {
        long shown = count;
        int thousands = 0;
        while (shown > (thousands == 0 ? LARGEST_IN_FULL : LARGEST_IN_FULL / 10)) {
            shown = (shown + 500) / 1000;
            thousands++;
        }
        return Words.number(shown) + (thousands == 0 ? "" : "kMGTPE".charAt(thousands - 1));
    }

    /** Only none is 0%, and only all is 100%. */
    private static String percent(long part, long whole) {
        long rounded = Math.round(100.0 * part / Math.max(1, whole));
        return rounded == 0 && part > 0 ? "<1%" : rounded == 100 && part < whole ? ">99%" : rounded + "%";
    }
}
