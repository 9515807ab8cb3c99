package io.netloom.sweep.key;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Numbers as they are written. The text is the same on every JDK, since it is hashed; {@code Double.toString} is not. */
public final class Decimals {
    /** Lets three thirds be written 0.333. */
    private static final double ROUNDING = 0.001001;

    private Decimals() {}

    /** Whether shares with this sum make a whole, but for their rounding. */
    public static boolean isOne(double sum) {
        return Math.abs(sum - 1) <= ROUNDING;
    }

    public static BigDecimal of(double value) {
        // Jackson's digits are the fewest, or two where one would do. They only say where to start.
        int near = new BigDecimal(NumberOutput.toString(value, true))
                .stripTrailingZeros()
                .precision();
        return shortest(value, Math.max(1, near - 1), decimal -> decimal.doubleValue() == value);
    }

    /** The fewest digits that {@code readsBack}. */
    public static BigDecimal shortest(double value, Predicate<BigDecimal> readsBack) {
        return shortest(value, 1, readsBack);
    }

    private static BigDecimal shortest(double value, int fewest, Predicate<BigDecimal> readsBack) {
        BigDecimal exact = new BigDecimal(value);
        BigDecimal decimal = Stream.iterate(fewest, digits -> digits + 1)
                .map(digits -> exact.round(new MathContext(digits)))
                .filter(readsBack)
                .findFirst()
                .orElseThrow();
        return decimal.setScale(Math.max(0, decimal.scale()));
    }
}
