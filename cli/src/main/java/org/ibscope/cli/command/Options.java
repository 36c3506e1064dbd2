package org.ibscope.cli.command;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.ibscope.cli.term.Console;
import org.ibscope.cli.term.Prose;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Declares one command's options. Each declaration gives a handle that holds the value after parsing. */
final class Options {
    private final CommandSpec spec = CommandSpec.create();
    private @Nullable Console console;

    /** An option's value. */
    record Option(ArgSpec spec) {
        boolean isSet() {
            Object value = spec.getValue();
            return value != null && !value.equals(false);
        }

        List<String> values() {
            String[] values = spec.getValue();
            return values == null ? List.of() : List.of(values);
        }

        /** The last value given, or null. */
        @Nullable
        String value() {
            List<String> values = values();
            return values.isEmpty() ? null : values.getLast();
        }

        /** The value as a parser reads it, whose {@link IllegalArgumentException} becomes a usage error. */
        <T> T parsed(Function<String, T> parser, T otherwise) {
            String value = value();
            try {
                return value == null ? otherwise : parser.apply(value);
            } catch (IllegalArgumentException e) {
                String reason = e instanceof NumberFormatException
                        ? "'" + value + "' is not a whole number from 0 up"
                        : e.getMessage();
                throw new UsageException(
                        (spec instanceof OptionSpec option ? option.longestName() + ": " : "") + reason, e);
            }
        }

        /** The value among an enum's constants, in lower case. */
        <E extends Enum<E>> E choice(E[] choices, E otherwise) {
            return parsed(
                    value -> {
                        List<String> words = Arrays.stream(choices)
                                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                                .toList();
                        if (!words.contains(value)) {
                            throw new IllegalArgumentException(
                                    "'" + value + "' is not one of " + String.join(", ", words));
                        }
                        return choices[words.indexOf(value)];
                    },
                    otherwise);
        }
    }

    Options(String name, String description) {
        spec.name(name)
                .usageMessage()
                .description(description)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(Prose.WIDTH);
        spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    /** Gives the options that depend on the environment their console, before the command runs. */
    void runOn(Console running) {
        console = running;
    }

    Console console() {
        return requireNonNull(console);
    }

    CommandSpec spec() {
        return spec;
    }

    /** {@code names} is separated by spaces. */
    Option flag(String names, String description) {
        return add(OptionSpec.builder(names.split(" ", -1))
                .type(boolean.class)
                .description(description)
                .build());
    }

    /** An option with a value. It may be repeated. */
    Option option(String names, String label, String description) {
        return add(OptionSpec.builder(names.split(" ", -1))
                .type(String[].class)
                .arity("1")
                .paramLabel(label)
                .description(description)
                .build());
    }

    /** The arguments that are no options. The arity is picocli's: {@code 0..1}, {@code 0..*}. */
    Option arguments(String label, String arity, String description) {
        PositionalParamSpec arguments = PositionalParamSpec.builder()
                .type(String[].class)
                .index(arity.endsWith("*") ? "0..*" : "0")
                .arity(arity)
                .paramLabel(label)
                .description(description)
                .build();
        spec.addPositional(arguments);
        return new Option(arguments);
    }

    private Option add(OptionSpec option) {
        spec.addOption(option);
        return new Option(option);
    }
}
