package io.netloom.console.terminal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Amounts to two digits, with a unit that suits them. */
public final class Roughly {
    private Roughly() {}

    public static String size(long bytes) {
        List<String> units = List.of("kB", "MB", "GB", "TB", "PB", "EB");
        int unit = Math.max(0, (Long.toString(bytes).length() - 1) / 3 - 1);
        return rough(bytes / Math.pow(1000, unit + 1.0)) + " " + units.get(unit);
    }

    public static String duration(double seconds) {
        if (seconds < 100) {
            return rough(seconds) + " s";
        }
        return seconds < 6000 ? rough(seconds / 60) + " min" : rough(seconds / 3600) + " h";
    }

    private static String rough(double value) {
        return new BigDecimal(value, new MathContext(2)).toPlainString();
    }
}
