package io.netloom.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers for reading, the same in every locale. */
final class Figures {
    private Figures() {}

    /** Three significant digits, or every whole one. */
    static String number(@Nullable Number figure) {
        if (figure == null) {
            return "\u2013";
        }
        double value = figure.doubleValue();
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
        }
        if (Math.abs(value) >= 1e20 || (value != 0 && Math.abs(value) < 1e-6)) {
            return String.format(Locale.ROOT, "%.2e", value);
        }
        var exact = new BigDecimal(figure.toString());
        return Math.abs(value) >= 100
                ? String.format(Locale.ROOT, "%,.0f", exact)
                : exact.round(new MathContext(3)).stripTrailingZeros().toPlainString();
    }

    /** With a fixed number of decimals, to line up in a column. */
    static String seconds(@Nullable Double value) {
        return value == null ? number(null) : String.format(Locale.ROOT, "%,.2f", value);
    }

    static String percent(double value) {
        return String.format(Locale.ROOT, value < 9.95 ? "%.1f%%" : "%.0f%%", value);
    }
}
