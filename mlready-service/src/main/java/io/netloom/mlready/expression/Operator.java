package io.netloom.mlready.expression;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** All that an expression can do. {@link StrictMath} gives the same bits on every machine. */
enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    POWER,
    NEGATE,
    ABS,
    SQRT,
    EXP,
    LOG,
    LOG1P,
    SIN,
    COS,
    SINH,
    COSH,
    MIN,
    MAX,
    WRAP;

    private static final double TURN = 2 * Math.PI;

    /** Those that are called by name. */
    static List<Operator> functions() {
        return Arrays.stream(values()).filter(it -> it.compareTo(ABS) >= 0).toList();
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A function of one argument ignores {@code b}. */
    double apply(double a, double b) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case POWER -> b == 2 ? a * a : StrictMath.pow(a, b);
            case NEGATE -> -a;
            case ABS -> Math.abs(a);
            case SQRT -> Math.sqrt(a);
            case EXP -> StrictMath.exp(a);
            case LOG -> StrictMath.log(a);
            case LOG1P -> StrictMath.log1p(a);
            case SIN -> StrictMath.sin(a);
            case COS -> StrictMath.cos(a);
            case SINH -> StrictMath.sinh(a);
            case COSH -> StrictMath.cosh(a);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case WRAP -> wrap(a);
        };
    }

    private static double wrap(double angle) {
        double rest = Math.abs(angle) < TURN ? angle : angle % TURN;
        if (rest >= Math.PI) {
            return rest - TURN;
        }
        return rest < -Math.PI ? rest + TURN : rest;
    }
}
