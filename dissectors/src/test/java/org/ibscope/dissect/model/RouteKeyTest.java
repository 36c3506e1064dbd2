package org.ibscope.dissect.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RouteKeyTest {
    private static Envelope between(Address from, Address to) {
        Envelope envelope = new Envelope();
        envelope.setEnds(from.kind(), from.high(), from.low(), to.high(), to.low());
        return envelope;
    }

    @Test
    void bothDirectionsAndTheAddressesAgreeOnAKey() {
        for (Address.Kind kind : Address.Kind.values()) {
            Address one = new Address(kind, 1, 2);
            Address other = new Address(kind, 3, 4);
            assertThat(RouteKey.ofReceiver(between(one, other), 7))
                    .isEqualTo(RouteKey.ofSender(between(other, one), 7))
                    .isEqualTo(RouteKey.of(one, other, 7))
                    .isNotEqualTo(RouteKey.of(other, one, 7));
        }
    }

    /** Sums and products of the addresses themselves would let two such bits cancel each other. */
    @Test
    void addressesThatDifferInOneBitEachHaveKeysOfTheirOwn() {
        List<Address> hosts = new ArrayList<>();
        for (int bit = 0; bit < Long.SIZE; bit++) {
            hosts.add(new Address(Address.Kind.IP, 1L << bit, 0));
            hosts.add(new Address(Address.Kind.IP, 0, 1L << bit));
        }
        Set<Long> keys = new HashSet<>();
        for (Address from : hosts) {
            hosts.forEach(to -> keys.addAll(List.of(RouteKey.of(from, to, 1), RouteKey.of(from, to, 2))));
        }
        assertThat(keys).hasSize(2 * 128 * 128);
    }
}
