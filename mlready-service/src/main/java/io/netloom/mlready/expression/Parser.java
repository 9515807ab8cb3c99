package io.netloom.mlready.expression;

import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.expression.Expression.Call;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recursive descent. As in mathematics, {@code ^} binds to the right, and more tightly than a sign before it. */
final class Parser {
    private static final int LONGEST = 2000;
    private static final int DEEPEST = 100;
    private static final Pattern NUMBER = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.]*");
    private static final Pattern QUOTED = Pattern.compile("`[^`]+`");

    private final String text;
    private int at;
    private int depth;

    Parser(String text) {
        if (text.length() > LONGEST) {
            throw new Unusable("the expression has %s characters; the limit is %s", text.length(), LONGEST);
        }
        this.text = text;
    }

    Expression whole() {
        var expression = sum();
        if (skipSpace() < text.length()) {
            throw expected("one of + - * / ^ or the end");
        }
        return expression;
    }

    private Expression sum() {
        var left = product();
        while (sees('+') || sees('-')) {
            left = new Call(text.charAt(at++) == '+' ? Operator.ADD : Operator.SUBTRACT, List.of(left, product()));
        }
        return left;
    }

    private Expression product() {
        var left = signed();
        while (sees('*') || sees('/')) {
            left = new Call(text.charAt(at++) == '*' ? Operator.MULTIPLY : Operator.DIVIDE, List.of(left, signed()));
        }
        return left;
    }

    private Expression signed() {
        if (++depth > DEEPEST) {
            throw new Unusable("the expression is nested more than %s deep", DEEPEST);
        }
        Expression result;
        if (takes('-')) {
            result = new Call(Operator.NEGATE, List.of(signed()));
        } else if (takes('+')) {
            result = signed();
        } else {
            var base = atom();
            result = takes('^') ? new Call(Operator.POWER, List.of(base, signed())) : base;
        }
        depth--;
        return result;
    }

    private Expression atom() {
        if (takes('(')) {
            return closed(sum());
        }
        var number = takes(NUMBER);
        if (number != null) {
            return new Expression.Constant(Double.parseDouble(number));
        }
        var quoted = takes(QUOTED);
        if (quoted != null) {
            return new Expression.Name(quoted.substring(1, quoted.length() - 1));
        }
        var name = takes(NAME);
        if (name == null) {
            throw expected("a number, a name or \"(\"");
        }
        return takes('(') ? closed(call(name)) : new Expression.Name(name);
    }

    private Expression call(String name) {
        var functions = Operator.functions();
        var function = functions.stream()
                .filter(it -> it.word().equals(name))
                .findFirst()
                .orElseThrow(() -> Unusable.unknown(
                        "function", name, functions.stream().map(Operator::word).toList()));
        var first = sum();
        if (function != Operator.MIN && function != Operator.MAX) {
            return new Call(function, List.of(first));
        }
        if (!takes(',')) {
            throw expected("\",\" and the second argument of " + name);
        }
        return new Call(function, List.of(first, sum()));
    }

    private Expression closed(Expression inner) {
        if (!takes(')')) {
            throw expected("\")\"");
        }
        return inner;
    }

    private int skipSpace() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private boolean sees(char sign) {
        return skipSpace() < text.length() && text.charAt(at) == sign;
    }

    private boolean takes(char sign) {
        boolean seen = sees(sign);
        at += seen ? 1 : 0;
        return seen;
    }

    private @Nullable String takes(Pattern token) {
        var matcher = token.matcher(text).region(skipSpace(), text.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher.group();
    }

    private Unusable expected(String what) {
        var found = at < text.length() ? "\"" + text.charAt(at) + "\" at character " + (at + 1) : "the end";
        return new Unusable("broken expression \"%s\": expected %s, but found %s", text, what, found);
    }
}
