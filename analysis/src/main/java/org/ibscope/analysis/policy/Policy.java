package org.ibscope.analysis.policy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.dissect.model.Address;
import org.jspecify.annotations.Nullable;

/**
 * What the user states about the fabric's QoS. A part that is null or empty is not stated, and the usual conventions
 * hold for it.
 *
 * @param lossless the priorities that PFC protects; empty, unlike null, states that there are none
 * @param ecn whether RoCE v2 data must be ECN-capable
 * @param linkSpeed in bits a second, or 0
 * @param classes the first that matches a connection applies
 */
public record Policy(
        @Nullable Trust trust,
        @Nullable TosMap tosMap,
        @Nullable DscpMap dscpMap,
        @Nullable Set<Integer> lossless,
        @Nullable Boolean ecn,
        CnpMarking cnp,
        long linkSpeed,
        Map<Integer, Integer> slToVl,
        Map<Integer, Integer> qosClassToSl,
        List<ServiceClass> classes,
        List<Acceptance> accepted) {

    /** The version of the file format that this release writes, and the newest that it reads. */
    public static final int FORMAT_VERSION = 1;

    public static final Policy NONE = new Policy(
            null,
            null,
            null,
            null,
            null,
            new CnpMarking(Set.of(), Set.of()),
            0,
            Map.of(),
            Map.of(),
            List.of(),
            List.of());

    /** The field from which ports take a packet's priority. */
    public enum Trust {
        DSCP,
        PCP,
        /** Some ports trust the one and some the other, so the two must agree. */
        BOTH;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The values that congestion notifications may have. An empty set allows any. */
    public record CnpMarking(Set<Integer> dscp, Set<Integer> priority) {
        public boolean isStated() {
            return !dscp.isEmpty() || !priority.isEmpty();
        }
    }

    /**
     * Findings that the user knows of and lives with.
     *
     * @param rule a rule's id, or a family such as {@code qos.*}
     */
    public record Acceptance(String rule, String reason) {
        public boolean covers(String ruleId) {
            return rule.endsWith(".*") ? ruleId.startsWith(rule.substring(0, rule.length() - 1)) : ruleId.equals(rule);
        }
    }

    public static Policy of(Analysis analysis) {
        return analysis.shared(Policy.class, _ -> NONE);
    }

    public Policy withTosMap(@Nullable TosMap rule) {
        return new Policy(trust, rule, dscpMap, lossless, ecn, cnp, linkSpeed, slToVl, qosClassToSl, classes, accepted);
    }

    /**
     * The class of a connection, or null if it has none.
     *
     * @param port its service port, or a negative number if that is not known
     */
    public @Nullable ServiceClass classOf(int port, Address one, Address other) {
        for (ServiceClass candidate : classes) {
            if (candidate.selects(port, one, other)) {
                return candidate;
            }
        }
        return null;
    }

    /** The SL that InfiniBand must give a QoSClass or traffic class, or {@code otherwise} if that is not stated. */
    public int nativeSl(int qosClass, int otherwise) {
        return qosClassToSl.getOrDefault(qosClass, tosMap == null || qosClass > 0xFF ? otherwise : tosMap.sl(qosClass));
    }

    /** The entry that accepts a rule's findings, or null. */
    public @Nullable Acceptance acceptanceOf(String ruleId) {
        for (Acceptance acceptance : accepted) {
            if (acceptance.covers(ruleId)) {
                return acceptance;
            }
        }
        return null;
    }
}
