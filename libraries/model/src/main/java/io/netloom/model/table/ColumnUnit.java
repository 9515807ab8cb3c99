package io.netloom.model.table;

import java.util.Locale;

/** What a column's numbers count. Names, ids, shares and positions have no unit. */
public enum ColumnUnit {
    NONE,
    PACKETS,
    PACKETS_PER_STEP,
    STEPS,
    HOPS,
    SECONDS,
    BITS,
    BYTES,
    BITS_PER_SECOND;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
