package io.netloom.dataset.parquet;

/** A value is outside its column's type. It is never wrapped or clipped. */
public final class DoesNotFit extends IllegalArgumentException {
    DoesNotFit(Column column, long value) {
        super("the value " + value + " does not fit the column " + column.name() + ", which is " + column.typeName());
    }
}
