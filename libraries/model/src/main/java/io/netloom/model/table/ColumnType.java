package io.netloom.model.table;

import java.util.Locale;

/** The type of a column's values, which prints as Arrow names it. */
public enum ColumnType {
    INT8,
    INT16,
    INT32,
    INT64,
    FLOAT32,
    FLOAT64,
    STRING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
