package io.netloom.sweep.key;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Numbers as text that is the same on every JDK, since it is hashed. {@code Double.toString} is not. */
public final class Decimals {
    private Decimals() {}

    public static BigDecimal of(double value) {
        return shortest(value, decimal -> decimal.doubleValue() == value);
    }

    /** The fewest digits that {@code readsBack}. */
    public static BigDecimal shortest(double value, Predicate<BigDecimal> readsBack) {
        BigDecimal exact = new BigDecimal(value);
        BigDecimal decimal = Stream.iterate(1, digits -> digits + 1)
                .map(digits -> exact.round(new MathContext(digits)))
                .filter(readsBack)
                .findFirst()
                .orElseThrow();
        return decimal.setScale(Math.max(0, decimal.scale()));
    }
}
