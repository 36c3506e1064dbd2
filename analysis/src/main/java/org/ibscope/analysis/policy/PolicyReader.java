package org.ibscope.analysis.policy;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ibscope.analysis.core.Words;
import org.ibscope.analysis.policy.Policy.Acceptance;
import org.ibscope.analysis.policy.Policy.CnpMarking;
import org.ibscope.analysis.policy.Policy.Trust;
import org.ibscope.dissect.text.Spelling;

/** Reads a policy file. Whatever it does not understand is a {@link PolicyException}; nothing is passed over. */
public final class PolicyReader {
    private static final List<String> KEYS = List.of(
            "version",
            "trust",
            "tos_map",
            "dscp_to_priority",
            "lossless",
            "ecn",
            "cnp",
            "link_speed",
            "sl_to_vl",
            "qos_class_to_sl",
            "classes",
            "accept");
    private static final List<String> CLASS_KEYS =
            List.of("name", "ports", "subnets", "tos", "dscp", "pcp", "sl", "lossless");
    private static final String OTHERWISE = "default";
    private static final int MAX_PORTS = 1 << 22;

    private final Collection<String> ruleIds;

    /** {@code ruleIds} are those that a policy may accept. */
    public PolicyReader(Collection<String> ruleIds) {
        this.ruleIds = ruleIds;
    }

    /** Reads JSON if the name ends in {@code .json}, and else YAML. */
    public Policy read(String name, InputStream in) {
        Node root = PolicyDocument.parse(in, name.toLowerCase(Locale.ROOT).endsWith(".json"));
        checkVersion(root);
        Node.Fields fields = root.fields(KEYS);
        fields.required("version");
        return new Policy(
                fields.optional("trust", node -> node.as(PolicyReader::trust)),
                fields.optional("tos_map", node -> node.as(TosMap::parse)),
                fields.optional("dscp_to_priority", PolicyReader::dscpMap),
                fields.optional(
                        "lossless",
                        node -> node.text().equalsIgnoreCase("none")
                                ? Set.of()
                                : numbers(node, Quantity.PRIORITY::parseRange)),
                fields.optional("ecn", PolicyReader::flag),
                fields.get("cnp", PolicyReader::cnp, Policy.NONE.cnp()),
                fields.get("link_speed", node -> node.as(LinkSpeed::parse), 0L),
                fields.get("sl_to_vl", node -> table(node, node.entries(), Quantity.SL, Quantity.VL), Map.of()),
                fields.get(
                        "qos_class_to_sl",
                        node -> table(node, node.entries(), Quantity.QOS_CLASS, Quantity.SL),
                        Map.of()),
                fields.get("classes", PolicyReader::classes, List.of()),
                fields.get(
                        "accept",
                        node -> node.items().stream().map(this::acceptance).toList(),
                        List.of()));
    }

    /** Comes first, since a later format's keys would be called unknown. */
    private static void checkVersion(Node root) {
        for (Node entry : root.entries()) {
            if (entry.key().equals("version")
                    && !entry.as(text -> text.matches("(0x)?0*" + Policy.FORMAT_VERSION + "(\\.0)?"))) {
                throw entry.error("this ibscope reads version " + Policy.FORMAT_VERSION + " of the policy format, not "
                        + entry.text());
            }
        }
    }

    private static Trust trust(String text) {
        return Arrays.stream(Trust.values())
                .filter(trust -> trust.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + text + "' is not dscp, pcp or both"));
    }

    private static boolean flag(Node node) {
        return node.as(text -> switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw new IllegalArgumentException("'" + text + "' is not true or false");
        });
    }

    private static Set<Integer> numbers(Node node, Function<String, IntStream> parser) {
        Set<Integer> numbers = new TreeSet<>();
        for (Node item : node.values()) {
            for (int number : item.as(parser).toArray()) {
                if (!numbers.add(number)) {
                    // Chiefly for mlnx_qos's 0,0,0,1,0,0,0,0, which would be read as the priorities 0 and 1.
                    throw item.error(number + " is listed twice; list the values themselves, each once");
                }
            }
        }
        return Collections.unmodifiableSet(numbers);
    }

    /** A list that, were it empty, would silently allow everything. */
    private static Node nonEmpty(Node node) {
        if (node.items().isEmpty()) {
            throw node.error("the list is empty; leave the key out to allow any value");
        }
        return node;
    }

    private static Set<Integer> choice(Node.Fields fields, String key, Function<String, IntStream> parser) {
        return fields.get(key, node -> numbers(nonEmpty(node), parser), Set.of());
    }

    private static Map<Integer, Integer> table(Node table, List<Node> entries, Quantity from, Quantity to) {
        Map<Integer, Integer> values = new TreeMap<>();
        for (Node entry : entries) {
            Node value = new Node(entry.line(), table.key(), entry.kind(), entry.text(), entry.children());
            Node key = new Node(entry.line(), table.key(), Node.Kind.SCALAR, entry.key(), List.of());
            for (int number : key.as(from::parseRange).toArray()) {
                if (values.put(number, value.as(to::parse)) != null) {
                    throw key.error(number + " is given twice");
                }
            }
        }
        return Collections.unmodifiableMap(values);
    }

    private static DscpMap dscpMap(Node node) {
        Map<Boolean, List<Node>> entries = node.entries().stream()
                .collect(Collectors.partitioningBy(entry -> entry.key().equals(OTHERWISE)));
        Node.Fields rest = new Node(node.line(), node.key(), node.kind(), "", requireNonNull(entries.get(true)))
                .fields(List.of(OTHERWISE));
        return new DscpMap(
                table(node, requireNonNull(entries.get(false)), Quantity.DSCP, Quantity.PRIORITY),
                rest.optional(OTHERWISE, entry -> entry.as(Quantity.PRIORITY::parse)));
    }

    private static CnpMarking cnp(Node node) {
        Node.Fields fields = node.fields(List.of("dscp", "priority"));
        return new CnpMarking(
                choice(fields, "dscp", Quantity.DSCP::parseRange),
                choice(fields, "priority", Quantity.PRIORITY::parseRange));
    }

    private static List<ServiceClass> classes(Node list) {
        List<ServiceClass> classes = new ArrayList<>();
        long ports = 0;
        for (Node item : list.items()) {
            ServiceClass last = classes.isEmpty() ? null : classes.getLast();
            if (last != null && last.ports().isEmpty() && last.subnets().isEmpty()) {
                throw item.error("this class is never reached, since '" + last.name()
                        + "' before it has no ports or subnets and takes all traffic");
            }
            ServiceClass next = serviceClass(item.fields(CLASS_KEYS));
            classes.add(next);
            ports += next.ports().size();
            if (ports > MAX_PORTS) {
                throw item.error("the classes list over " + Words.number(MAX_PORTS)
                        + " ports between them; leave out ports to mean all");
            }
        }
        return List.copyOf(classes);
    }

    private static ServiceClass serviceClass(Node.Fields fields) {
        return new ServiceClass(
                fields.required("name").as(Function.identity()),
                choice(fields, "ports", Quantity.PORT::parseRange),
                fields.get(
                        "subnets",
                        node -> nonEmpty(node).values().stream()
                                .map(item -> item.as(Subnet::parse))
                                .toList(),
                        List.of()),
                choice(fields, "tos", Quantity.TOS::parseRange),
                choice(fields, "dscp", Quantity.DSCP::parseRange),
                choice(
                        fields,
                        "pcp",
                        text -> text.equalsIgnoreCase("untagged")
                                ? IntStream.of(ServiceClass.UNTAGGED)
                                : Quantity.PRIORITY.parseRange(text)),
                choice(fields, "sl", Quantity.SL::parseRange),
                fields.get("lossless", PolicyReader::flag, true));
    }

    private Acceptance acceptance(Node node) {
        Node.Fields fields = node.fields(List.of("rule", "reason"));
        Node rule = fields.required("rule");
        Acceptance acceptance = new Acceptance(
                rule.as(Function.identity()), fields.required("reason").as(Function.identity()));
        if (ruleIds.stream().noneMatch(acceptance::covers)) {
            throw rule.error("there is no rule '" + rule.text() + "'" + Spelling.suggestion(rule.text(), ruleIds));
        }
        return acceptance;
    }
}
