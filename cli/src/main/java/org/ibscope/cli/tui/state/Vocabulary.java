package org.ibscope.cli.tui.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.ibscope.analysis.audit.Toolkit;
import org.ibscope.analysis.connection.Counterpart;
import org.ibscope.analysis.core.Rule;
import org.ibscope.cli.tui.work.Job;
import org.ibscope.cli.tui.work.Reading;
import org.ibscope.cli.tui.work.Search;
import org.ibscope.dissect.catalog.FieldCatalog;
import org.ibscope.dissect.catalog.FieldPath;
import org.ibscope.dissect.catalog.Selector;
import org.ibscope.dissect.filter.Filter;
import org.ibscope.dissect.model.NumberField;
import org.ibscope.dissect.model.Packet;
import org.ibscope.dissect.store.FrameSet;
import org.jspecify.annotations.Nullable;

/** The field names that filters can use. They are gathered in the background, so that the first screen need not wait. */
public final class Vocabulary {
    private static final String CONNECTION = "analysis.connection";

    /** Any layer can pair an answer with its request by having a field of this name. */
    private static final String REQUEST = ".request_frame";

    /** A field whose name ends so holds the number of another frame. */
    private static final String LINK = "_frame";

    private final Toolkit toolkit;
    private final Reading reading;
    private @Nullable Job<Names> gathering;

    /** A field's name and what it is. */
    public record Completion(String name, String label) {}

    private record Names(FieldCatalog catalog, List<Completion> own, List<Completion> aliases, List<String> requests) {}

    Vocabulary(Toolkit toolkit, Reading reading) {
        this.reading = reading;
        this.toolkit = toolkit;
    }

    /** Starts to gather the names, unless that has begun. */
    void prepare() {
        gathering = gathering != null ? gathering : new Job<>("names", () -> gather(toolkit.catalog()));
    }

    private Names names() {
        prepare();
        return requireNonNull(gathering).await();
    }

    private static Names gather(FieldCatalog catalog) {
        List<Completion> own = new ArrayList<>();
        List<Completion> aliases = new ArrayList<>();
        List<String> requests = new ArrayList<>();
        for (String name : catalog.names(false)) {
            FieldPath path = catalog.select(name).paths().getFirst();
            (path.name().equals(name) ? own : aliases).add(new Completion(name, path.label()));
            if (name.endsWith(REQUEST)) {
                requests.add(name);
            }
        }
        // Loads the compiler's classes, for which the first key in the filter bar would otherwise wait.
        Filter.compile("frame.number in {1} || frame.len == 1", catalog);
        return new Names(catalog, own, aliases, requests);
    }

    /** Throws {@link FilterException} if the filter is wrong. */
    Filter compile(String text) {
        return text.isBlank() ? Filter.ALL : toolkit.filter(text, names().catalog);
    }

    /** The rules that frames carry themselves, so that a filter can ask for them. */
    Set<String> frameRules() {
        return toolkit.rules().stream()
                .filter(rule -> rule.scope() == Rule.Scope.FRAME)
                .map(Rule::id)
                .collect(Collectors.toSet());
    }

    /** Our names that begin with a word; or else Wireshark's; or else ours with a later part that does. */
    List<Completion> complete(String word) {
        Names all = names();
        List<Completion> found = matching(all.own, name -> name.startsWith(word));
        found = found.isEmpty() ? matching(all.aliases, name -> name.startsWith(word)) : found;
        return found.isEmpty() ? matching(all.own, name -> name.contains("." + word)) : found;
    }

    private static List<Completion> matching(List<Completion> all, Predicate<String> test) {
        return all.stream().filter(completion -> test.test(completion.name)).toList();
    }

    /** The filter for a frame's connection or, if it is in none, for the frames between its two ends. */
    String conversationOf(Packet frame) {
        return connectionOf(frame).orElseGet(() -> Clauses.between(frame));
    }

    private Optional<String> connectionOf(Packet frame) {
        OptionalLong id = valueOf(CONNECTION, frame);
        return id.isPresent() ? reading.filterOfConnection((int) id.getAsLong()) : Optional.empty();
    }

    /** The frame whose number a field holds, or {@link FrameSet#NONE} if it is another kind of field. */
    int frameNamedBy(String field, Packet frame) {
        return field.endsWith(LINK) ? (int) valueOf(field, frame).orElse(FrameSet.NONE) : FrameSet.NONE;
    }

    /** The frame that this one answers, or {@link FrameSet#NONE}. */
    int requestOf(Packet frame) {
        return (int) names().requests.stream()
                .flatMapToLong(name -> valueOf(name, frame).stream())
                .filter(request -> request != frame.number())
                .findFirst()
                .orElse(FrameSet.NONE);
    }

    /** Starts to look for the frame that answers this one. */
    Search searchAnswer(Packet frame) {
        Counterpart counterpart = Counterpart.of(frame);
        if (counterpart != null) {
            String filter = Clauses.both(connectionOf(frame).orElse(""), counterpart.filter());
            return new Search(reading, compile(filter), (int) counterpart.after());
        }
        String naming = names().requests.stream()
                .map(name -> name + " == " + frame.number())
                .collect(Collectors.joining(" || "));
        return new Search(reading, compile(naming), (int) frame.number());
    }

    private OptionalLong valueOf(String name, Packet frame) {
        LongStream.Builder values = LongStream.builder();
        Selector selector = names().catalog.find(name);
        if (selector != null) {
            selector.visit(frame, (path, holder) -> {
                if (path.field() instanceof NumberField number) {
                    values.add(number.get(holder));
                }
                return true;
            });
        }
        return values.build().findFirst();
    }
}
