package org.ibscope.analysis.connection;

import java.util.ArrayList;
import java.util.List;

/** What happens to connections when the capture ends: the last pairings, the open incidents, and the word to each listener. */
final class Settlement {
    private Settlement() {}

    /** Returns the directions that ever needed a {@link Recovery}. */
    static List<Direction> settle(Registry registry, List<ConnectionListener> listeners) {
        if (registry.pairing.hasOffers()) {
            for (Connection connection : registry.all()) {
                pairLate(connection, registry.pairing);
            }
        }
        List<Direction> disturbed = new ArrayList<>();
        registry.roll.forEach(connection -> {
            finish(connection.forward(), disturbed);
            finish(connection.reverse(), disturbed);
            for (int i = 0; i < listeners.size(); i++) {
                listeners.get(i).ended(connection);
            }
        });
        return disturbed;
    }

    /** Others have been paired since, so a match that was ambiguous may be unique now. */
    private static void pairLate(Connection connection, Pairing pairing) {
        for (Direction standIn : connection.directions()) {
            Sequence answers = standIn.sequence;
            if (connection.id != 0
                    && !standIn.isNamed()
                    && answers != null
                    && standIn.opposite.candidate != null
                    && standIn.opposite.opposite == standIn) {
                pairing.search(standIn.opposite, Psn.of(answers.answered - 1));
            }
        }
    }

    private static void finish(Direction direction, List<Direction> disturbed) {
        if (direction.sequence != null && direction.sequence.recovery != null) {
            direction.sequence.finish();
            disturbed.add(direction);
        }
    }
}
