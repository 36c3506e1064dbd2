package org.ibscope.analysis.points;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.ibscope.analysis.qos.summary.Chain;
import org.ibscope.analysis.qos.summary.ClassCounts;
import org.ibscope.analysis.qos.summary.ClassTable;
import org.ibscope.analysis.qos.summary.HostMarking;
import org.ibscope.dissect.model.Address;

/** One connection's part of a {@link ClassTable}, in little memory. */
record ClassShare(List<Map.Entry<Chain, ClassCounts>> classes, List<Sent> sent) {
    record Sent(Address host, Chain chain, long packets) {}

    static ClassShare of(ClassTable table) {
        List<Map.Entry<Chain, ClassCounts>> classes = new ArrayList<>();
        table.classes().forEach((chain, counts) -> classes.add(Map.entry(chain, counts)));
        List<Sent> sent = new ArrayList<>();
        table.hosts()
                .forEach((host, marking) ->
                        marking.sent().forEach((chain, packets) -> sent.add(new Sent(host, chain, packets))));
        return new ClassShare(List.copyOf(classes), List.copyOf(sent));
    }

    long sum(ToLongFunction<ClassCounts> figure) {
        return classes.stream()
                .mapToLong(row -> figure.applyAsLong(row.getValue()))
                .sum();
    }

    /** The table of these shares, with the paths that hosts asked for in any of the whole tables. */
    static ClassTable total(List<ClassShare> shares, List<ClassTable> whole) {
        Map<Chain, ClassCounts> classes = new LinkedHashMap<>();
        Map<Address, HostMarking> hosts = new TreeMap<>();
        Function<Address, HostMarking> blank = _ -> new HostMarking(new LinkedHashMap<>(), new LinkedHashSet<>());
        for (ClassShare share : shares) {
            share.classes.forEach(row -> classes.merge(row.getKey(), row.getValue(), ClassCounts::plus));
            share.sent.forEach(sent ->
                    hosts.computeIfAbsent(sent.host(), blank).sent().merge(sent.chain(), sent.packets(), Long::sum));
        }
        for (ClassTable table : whole) {
            table.hosts()
                    .forEach((host, marking) ->
                            hosts.computeIfAbsent(host, blank).paths().addAll(marking.paths()));
        }
        return new ClassTable(classes, hosts);
    }
}
