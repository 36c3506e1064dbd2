package org.ibscope.analysis.qos.link;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import org.ibscope.analysis.core.Analysis;
import org.ibscope.analysis.policy.DscpMap;
import org.ibscope.analysis.policy.Policy;
import org.ibscope.analysis.policy.Policy.Trust;
import org.ibscope.dissect.dcb.Priorities;
import org.ibscope.dissect.model.Envelope;
import org.jspecify.annotations.Nullable;

/**
 * How an Ethernet fabric queues a marking: by the policy where it speaks, else by DCBX, else by convention. A DSCP or
 * PCP that a packet lacks is {@link Envelope#ABSENT}.
 */
public final class Queueing {
    private final Policy policy;
    private final DcbxLinks dcbx;
    private final Pauses pauses;

    private Queueing(Analysis analysis) {
        policy = Policy.of(analysis);
        dcbx = DcbxLinks.of(analysis);
        pauses = Pauses.of(analysis);
    }

    public static Queueing of(Analysis analysis) {
        return analysis.shared(Queueing.class, Queueing::new);
    }

    public Policy policy() {
        return policy;
    }

    /** The priority that a DSCP names. */
    public int priority(int dscp) {
        DscpMap stated = policy.dscpMap();
        return stated != null ? stated.priority(dscp) : dcbx.priorityOfDscp().getOrDefault(dscp, dscp >> 3);
    }

    /** Unless a map is known, DSCP 1 to 7 may be that priority too, as on SONiC's switches. */
    private boolean mayBeItsOwnPriority(int dscp) {
        return dscp < Priorities.COUNT
                && policy.dscpMap() == null
                && !dcbx.priorityOfDscp().containsKey(dscp);
    }

    /** The priorities that a DSCP may name. */
    public Set<Integer> namedBy(int dscp) {
        return mayBeItsOwnPriority(dscp) && dscp != 0 ? Set.of(priority(dscp), dscp) : Set.of(priority(dscp));
    }

    /** Where DCBX gives RoCE a priority and maps no DSCP, ports go by the tag, and that priority suits any DSCP. */
    private boolean names(int dscp, int priority) {
        return namedBy(dscp).contains(priority)
                || (policy.dscpMap() == null
                        && dcbx.priorityOfDscp().isEmpty()
                        && dcbx.rocePriorities().contains(priority));
    }

    /** Whether a DSCP and a PCP name one priority, or else the policy shows that it does not matter. */
    public boolean reconciles(int dscp, int pcp) {
        Set<Integer> lossless = policy.lossless();
        return names(dscp, pcp)
                || policy.trust() == Trust.DSCP
                || (policy.trust() == Trust.PCP && (lossless == null ? dscp == 0 : lossless.contains(pcp)));
    }

    /** Whether a DSCP and a PCP that are not reconciled break what the user stated, and not just convention. */
    public boolean isStated() {
        return policy.trust() != null || policy.dscpMap() != null;
    }

    /** The priorities by which some port may queue a packet. There is one, unless what ports trust is in doubt. */
    public Set<Integer> priorities(int dscp, int pcp) {
        int tagPriority = Math.max(pcp, 0);
        Trust trust = policy.trust();
        if (dscp == Envelope.ABSENT
                || trust == Trust.PCP
                || (trust != Trust.DSCP && pcp != Envelope.ABSENT && names(dscp, pcp))) {
            return Set.of(tagPriority);
        }
        Set<Integer> priorities = new TreeSet<>(namedBy(dscp));
        if (trust == Trust.BOTH || (trust == null && pcp != Envelope.ABSENT)) {
            priorities.add(tagPriority);
        }
        return Collections.unmodifiableSet(priorities);
    }

    /** Whether PFC protects a packet on every port, or null if that is not known. */
    public @Nullable Boolean isLossless(int dscp, int pcp) {
        Set<Integer> priorities = priorities(dscp, pcp);
        Set<Integer> lossless = policy.lossless() != null ? policy.lossless() : dcbx.lossless();
        if ((lossless == null ? pauses.priorities() : lossless).containsAll(priorities)) {
            return true;
        }
        boolean isCertain =
                lossless != null && (policy.trust() == Trust.BOTH || Collections.disjoint(lossless, priorities));
        return isCertain ? Boolean.FALSE : null;
    }
}
