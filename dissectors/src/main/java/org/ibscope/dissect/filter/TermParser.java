package org.ibscope.dissect.filter;

import java.util.ArrayList;
import java.util.List;
import org.ibscope.dissect.catalog.FieldCatalog;
import org.ibscope.dissect.catalog.Selector;
import org.ibscope.dissect.catalog.UnknownFieldException;

/** The grammar of what is compared: a field or a function of one, then a layer number, a slice and a mask. */
final class TermParser {
    private static final List<String> FUNCTIONS = List.of("count", "len", "lower", "upper");

    private final Tokens tokens;
    private final FieldCatalog catalog;
    private final List<Selector> named = new ArrayList<>();
    private int taken;

    TermParser(Tokens tokens, FieldCatalog catalog) {
        this.tokens = tokens;
        this.catalog = catalog;
    }

    /** Tells a term from a value. A layer's name is a value here, as in {@code ip.proto == udp}, unless it is sliced. */
    boolean beginsTerm(int ahead) {
        Token token = tokens.peek(ahead);
        Token following = tokens.peek(ahead + 1);
        if (token.kind() != Token.Kind.WORD) {
            return token.is("(");
        }
        // Looking for a number among the names would load them all.
        Selector selector = Character.isDigit(token.text().charAt(0)) ? null : catalog.find(token.text());
        return following.is("(")
                || following.kind() == Token.Kind.SLICE
                || (selector != null && selector.paths().getFirst().field() != null);
    }

    /** The fields that were named since the last call. */
    List<Selector> takeNamed() {
        List<Selector> fresh = List.copyOf(named.subList(taken, named.size()));
        taken = named.size();
        return fresh;
    }

    List<Selector> allNamed() {
        return List.copyOf(named);
    }

    Term term() {
        Term term = primary();
        if (tokens.peek().kind() == Token.Kind.SLICE) {
            term = new Slice(term, tokens.take());
        }
        Token operator = tokens.peek();
        return tokens.skip("&", "bitand", "bitwise_and") ? new Masked(term, operator, tokens.takeValue()) : term;
    }

    private Term primary() {
        if (tokens.peek().is("(") || tokens.peek().is("{")) {
            return enclosedBy(tokens.take().is("(") ? ")" : "}");
        }
        Token name = tokens.take();
        if (name.kind() != Token.Kind.WORD) {
            throw name.expected("a field");
        }
        if (!tokens.skip("(")) {
            return new FieldTerm(select(name), tokens.skip("#") ? ordinal() : FieldTerm.EVERY_LAYER);
        }
        return switch (name.text()) {
            case "count" -> Functions.count(enclosedBy(")"));
            case "len" -> Functions.length(enclosedBy(")"));
            case "lower" -> Functions.recase(enclosedBy(")"), name, 'A', 'a');
            case "upper" -> Functions.recase(enclosedBy(")"), name, 'a', 'A');
            default ->
                throw name.error(
                        "no function is named '" + name.text() + "'; there are " + String.join(", ", FUNCTIONS));
        };
    }

    private Term enclosedBy(String closer) {
        Term inner = tokens.nested(this::term);
        tokens.expect(closer);
        return inner;
    }

    private Selector select(Token name) {
        try {
            Selector selector = catalog.select(name.text());
            named.add(selector);
            return selector;
        } catch (UnknownFieldException e) {
            throw name.error(String.valueOf(e.getMessage()));
        }
    }

    private int ordinal() {
        Token number = tokens.take();
        if (!number.text().matches("-?[1-9][0-9]?")) {
            throw number.expected("a layer's number (1 is the outermost, -1 the innermost)");
        }
        return Integer.parseInt(number.text());
    }
}
