package org.ibscope.analysis.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.ibscope.dissect.model.Severity;

/**
 * One cause of trouble, in words an operator can act on. It never holds payload or a management key.
 *
 * @param count the number of events
 * @param frames the first few frames; in an audit's report, those of its first place
 * @param message who did what, and what it cost, in a sentence or two
 * @param evidence the values seen and expected, a line each
 * @param fix what to do, in words; empty if there is nothing to do
 * @param commands commands or configuration lines that do it, with this capture's values filled in
 * @param places the files that show it, which an audit's report fills in; empty as a rule gives it
 */
public record Finding(
        String rule,
        Severity severity,
        long count,
        List<Long> frames,
        long nanosLost,
        String message,
        List<String> evidence,
        String fix,
        List<String> commands,
        List<Place> places) {
    /** A file that shows a finding, and the first few frames as that file numbers them. */
    public record Place(String file, List<Long> frames) {}

    /** By severity, then by time lost, then by the number of events. */
    public static final Comparator<Finding> WORST_FIRST = (one, other) -> one.severity != other.severity
            ? other.severity.compareTo(one.severity)
            : one.nanosLost != other.nanosLost
                    ? Long.compare(other.nanosLost, one.nanosLost)
                    : Long.compare(other.count, one.count);

    /** The same finding, as these files show it. */
    public Finding at(List<Place> shownIn) {
        return new Finding(
                rule,
                severity,
                count,
                shownIn.getFirst().frames(),
                nanosLost,
                message,
                evidence,
                fix,
                commands,
                List.copyOf(shownIn));
    }

    /** The same finding in other words. */
    public Finding reworded(String newMessage, List<String> newEvidence) {
        return new Finding(
                rule, severity, count, frames, nanosLost, newMessage, List.copyOf(newEvidence), fix, commands, places);
    }

    /** Collects a finding's parts. */
    public static final class Builder {
        private final String rule;
        private final Occurrences occurrences;
        private final String message;
        private final List<String> evidence = new ArrayList<>();
        private final List<String> commands = new ArrayList<>();
        private Severity severity;
        private String fix = "";

        Builder(String rule, Severity severity, Occurrences occurrences, String message) {
            this.rule = rule;
            this.severity = severity;
            this.occurrences = occurrences;
            this.message = message;
        }

        public Builder severity(Severity actual) {
            severity = actual;
            return this;
        }

        public Builder evidence(String line) {
            evidence.add(line);
            return this;
        }

        public Builder evidence(Collection<String> lines) {
            evidence.addAll(Words.firstLines(lines));
            return this;
        }

        public Builder fix(String advice) {
            fix = advice;
            return this;
        }

        /** Only numbers and addresses may be filled in, never text from the capture. */
        public Builder command(String line) {
            commands.add(line);
            return this;
        }

        public Finding build() {
            return new Finding(
                    rule,
                    severity,
                    occurrences.count(),
                    occurrences.frames(),
                    occurrences.nanosLost(),
                    message,
                    List.copyOf(evidence),
                    fix,
                    List.copyOf(commands),
                    List.of());
        }
    }
}
