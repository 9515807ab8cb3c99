package io.netloom.mlready.column;

import java.util.Locale;

/** What a column's lists run over. Where it is known, lists that cannot be of equal length are found without data. */
public enum Axis {
    SCALAR,
    NODE,
    EDGE,
    LINK,
    FLOW,
    UNKNOWN;

    boolean contradicts(Axis other) {
        return this != other && this != UNKNOWN && other != UNKNOWN;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
