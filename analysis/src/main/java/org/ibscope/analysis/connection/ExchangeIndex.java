package org.ibscope.analysis.connection;

import com.carrotsearch.hppc.LongArrayDeque;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.ibscope.dissect.cm.Cm;
import org.jspecify.annotations.Nullable;

/**
 * Finds exchanges by communication ID. They hang from the {@link Setup} that has the ID, and so last as long as their
 * connection and need no table of their own.
 */
final class ExchangeIndex {
    /** IDs without a connection, as of a SIDR_REQ or where the set-up was not captured. The oldest go first. */
    private static final int MAX_STRAYS = 1 << 17;

    /** A REP is repeated within seconds or never, so an answered one is forgotten after so many more. */
    private static final int REPLIES_REMEMBERED = 1 << 17;

    /** A connection has at most six, unless its REQ drew REPs with several IDs. */
    private static final int LONGEST_LIST = 16;

    private final Handshakes handshakes;
    private final SequencedMap<Long, Exchange> strays = new LinkedHashMap<>();

    /** Their owners, oldest first. */
    private final LongArrayDeque replies = new LongArrayDeque();

    ExchangeIndex(Handshakes handshakes) {
        this.handshakes = handshakes;
    }

    @Nullable
    Exchange find(long owner, int attribute) {
        Exchange each = latest(owner);
        while (each != null && (each.owner != owner || each.attribute != attribute)) {
            each = each.earlier;
        }
        return each;
    }

    /** There must be none yet of its ID and attribute. */
    void add(Exchange exchange) {
        exchange.earlier = latest(exchange.owner);
        Exchange last = exchange;
        for (int length = 1; last.earlier != null && length < LONGEST_LIST; length++) {
            last = last.earlier;
        }
        last.earlier = null;
        setLatest(exchange.owner, exchange);
        if (exchange.attribute == Cm.REP) {
            noteReply(exchange.owner);
        }
    }

    private void noteReply(long owner) {
        replies.addLast(owner);
        Exchange oldest = replies.size() > REPLIES_REMEMBERED ? find(replies.removeFirst(), Cm.REP) : null;
        if (oldest != null && oldest.isAnswered) {
            remove(oldest);
        }
    }

    void remove(Exchange exchange) {
        Exchange latest = latest(exchange.owner);
        if (latest == exchange) {
            setLatest(exchange.owner, exchange.earlier);
        }
        for (Exchange each = latest; each != null; each = each.earlier) {
            each.earlier = each.earlier == exchange ? exchange.earlier : each.earlier;
        }
    }

    private void setLatest(long owner, @Nullable Exchange exchange) {
        Setup setup = handshakes.setupOf(owner);
        if (setup != null) {
            setup.latestExchange = exchange;
        } else if (exchange == null) {
            strays.remove(owner);
        } else if (strays.put(owner, exchange) == null && strays.size() > MAX_STRAYS) {
            strays.pollFirstEntry();
        }
    }

    private @Nullable Exchange latest(long owner) {
        Setup setup = handshakes.setupOf(owner);
        return setup == null ? strays.get(owner) : setup.latestExchange;
    }
}
