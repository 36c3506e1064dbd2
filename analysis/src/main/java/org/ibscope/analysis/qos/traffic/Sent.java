package org.ibscope.analysis.qos.traffic;

import java.util.List;
import org.ibscope.analysis.connection.Direction;
import org.ibscope.analysis.connection.Marking;
import org.ibscope.dissect.model.Digest;

/** What one direction of a connection adds to a {@link Side}. */
record Sent(Direction direction, List<Marking> markings, List<Marking> cnps) {
    static Sent in(Direction direction) {
        return new Sent(direction, direction.markings(), direction.cnpMarkings());
    }

    /** Adds to a {@link Digest} all that rules ask of a direction, apart from its counts. */
    long describe(long digest) {
        long sender = 2L * direction.source().id() + (direction.payloadBytes() > 0 ? 1 : 0);
        long shape = Digest.with(digest, sender << 16 | markings.size() << 8 | cnps.size());
        return describe(describe(shape, markings), cnps);
    }

    private static long describe(long digest, List<Marking> markings) {
        long shape = digest;
        for (int i = 0; i < markings.size(); i++) {
            Marking marking = markings.get(i);
            int ecn = marking.ecn(Marking.NOT_ECT) == marking.packets()
                    ? Marking.NOT_ECT
                    : marking.ecn(Marking.CE) == marking.packets() ? Marking.CE : Marking.ECT_0;
            int queueing = (marking.dscp() & 0xFF) << 16 | (marking.pcp() & 0xFF) << 8 | (marking.sl() & 0xFF);
            shape = Digest.with(shape, ecn << 24 | queueing);
        }
        return shape;
    }
}
