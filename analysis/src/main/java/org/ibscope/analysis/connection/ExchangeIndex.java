package org.ibscope.analysis.connection;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds exchanges by communication ID. They hang from the {@link Setup} that has the ID, and so last as long as their
 * connection and need no table of their own.
 */
final class ExchangeIndex {
    /** IDs without a connection, as of a SIDR_REQ or where the set-up was not captured. The oldest go first. */
    private static final int MAX_STRAYS = 1 << 17;

    /** A connection has at most six, unless its REQ drew REPs with several IDs. */
    private static final int LONGEST_LIST = 16;

    private final Handshakes handshakes;
    private final Map<Long, Exchange> strays = new LinkedHashMap<>();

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

    /** A later one hides an earlier one of the same ID and attribute. */
    void add(Exchange exchange) {
        exchange.earlier = latest(exchange.owner);
        Exchange last = exchange;
        for (int length = 1; last.earlier != null && length < LONGEST_LIST; length++) {
            last = last.earlier;
        }
        last.earlier = null;
        Setup setup = handshakes.setupOf(exchange.owner);
        if (setup != null) {
            setup.latestExchange = exchange;
        } else if (strays.put(exchange.owner, exchange) == null && strays.size() > MAX_STRAYS) {
            strays.remove(strays.keySet().iterator().next());
        }
    }

    private @Nullable Exchange latest(long owner) {
        Setup setup = handshakes.setupOf(owner);
        return setup == null ? strays.get(owner) : setup.latestExchange;
    }
}
