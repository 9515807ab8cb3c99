package io.netloom.dataset.parquet;

/** A {@link RowCursor} was asked for a column that its file does not have. */
public final class MissingColumn extends IllegalStateException {
    MissingColumn(String column) {
        super("there is no column " + column);
    }
}
