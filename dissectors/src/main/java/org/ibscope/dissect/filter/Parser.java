package org.ibscope.dissect.filter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ibscope.dissect.catalog.FieldCatalog;
import org.ibscope.dissect.catalog.Selector;
import org.ibscope.dissect.model.Packet;

/** The grammar of tests and the logic between them. From loosest to tightest: or, xor, and, not. */
final class Parser {
    private static final String RULE_FIELD = "finding.rule";

    private final Tokens tokens;
    private final TermParser terms;
    private final List<Filter.RuleName> rules = new ArrayList<>();

    Parser(Tokens tokens, FieldCatalog catalog) {
        this.tokens = tokens;
        this.terms = new TermParser(tokens, catalog);
    }

    Clause filter() {
        Clause test = or();
        if (tokens.peek().kind() != Token.Kind.END) {
            throw tokens.peek().is(")")
                    ? tokens.peek().error("this ')' closes nothing")
                    : tokens.peek().expected("an operator such as ==, && or ||");
        }
        return test;
    }

    List<Selector> fields() {
        return terms.allNamed();
    }

    private Clause or() {
        return chain(this::xor, Clause::or, "||", "or");
    }

    private Clause xor() {
        return chain(this::and, Clause::xor, "^^", "xor");
    }

    private Clause and() {
        return chain(this::not, Clause::and, "&&", "and");
    }

    private Clause chain(Supplier<Clause> operand, BinaryOperator<Clause> join, String... spellings) {
        List<Clause> operands = new ArrayList<>();
        do {
            operands.add(operand.get());
        } while (tokens.skip(spellings));
        return balanced(operands, join);
    }

    /** Keeps the stack shallow however long the chain is. */
    private static Clause balanced(List<Clause> operands, BinaryOperator<Clause> join) {
        int half = operands.size() / 2;
        return half == 0
                ? operands.getFirst()
                : join.apply(
                        balanced(operands.subList(0, half), join),
                        balanced(operands.subList(half, operands.size()), join));
    }

    private Clause not() {
        if (tokens.skip("!", "not")) {
            return tokens.nested(this::not).negate();
        }
        if (!tokens.peek().is("(") || comparesWhatPrecedes(tokens.peekPastParentheses())) {
            return Clause.of(test(), terms.takeNamed());
        }
        tokens.take();
        Clause inner = tokens.nested(this::or);
        tokens.expect(")");
        return inner;
    }

    private static boolean comparesWhatPrecedes(Token token) {
        return Comparison.spelled(token) != null || token.is("in");
    }

    private Predicate<Packet> test() {
        Quantifier stated = tokens.skip("all") ? Quantifier.ALL : tokens.skip("any") ? Quantifier.ANY : null;
        Comparison reversed = Comparison.spelled(tokens.peek(1));
        if (reversed != null && tokens.peek().isValue() && !terms.beginsTerm(0) && terms.beginsTerm(2)) {
            Token value = tokens.take();
            tokens.take();
            Term right = terms.term();
            return reversed.mirrored()
                    .quantified(stated)
                    .withSpans(right, noted(right, List.of(new Span(value, null))));
        }
        Term left = terms.term();
        Token operator = tokens.peek();
        Comparison comparison = Comparison.spelled(operator);
        Quantifier quantifier = stated == null ? Quantifier.ANY : stated;
        if (comparison != null) {
            tokens.take();
            return terms.beginsTerm(0)
                    ? comparison.quantified(stated).withTerm(left, terms.term(), operator)
                    : comparison
                            .quantified(stated)
                            .withSpans(left, noted(left, List.of(new Span(tokens.takeValue(), null))));
        } else if (tokens.skip("in")) {
            return new Comparison(Relation.EQUAL, quantifier).withSpans(left, noted(left, set()));
        } else if (operator.is("not") && tokens.peek(1).is("in")) {
            tokens.take();
            tokens.take();
            return stated == null
                    ? new Comparison(Relation.EQUAL, Quantifier.ANY)
                            .withSpans(left, noted(left, set()))
                            .negate()
                    : new Comparison(Relation.UNEQUAL, stated).withSpans(left, noted(left, set()));
        } else if (tokens.skip("contains")) {
            return Search.contains(left.searchable(operator), tokens.takeValue(), quantifier);
        } else if (tokens.skip("matches", "~")) {
            return Search.matches(left.searchable(operator), tokens.takeValue(), quantifier);
        } else if (stated != null) {
            throw operator.expected("a comparison");
        }
        return left.alone();
    }

    /** Notes the rules that a test names. */
    private List<Span> noted(Term term, List<Span> values) {
        if (term instanceof FieldTerm && term.type().name().equals(RULE_FIELD)) {
            values.forEach(value -> rules.add(new Filter.RuleName(
                    value.first().text(), value.first().start(), value.first().end())));
        }
        return values;
    }

    List<Filter.RuleName> rules() {
        return List.copyOf(rules);
    }

    private List<Span> set() {
        tokens.expect("{");
        List<Span> members = new ArrayList<>();
        do {
            Token first = tokens.takeValue();
            members.add(new Span(first, tokens.skip("..") ? tokens.takeValue() : null));
        } while (tokens.skip(",") || tokens.peek().isValue());
        tokens.expect("}");
        return members;
    }
}
