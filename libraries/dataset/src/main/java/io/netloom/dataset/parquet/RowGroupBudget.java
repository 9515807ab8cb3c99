package io.netloom.dataset.parquet;

import java.util.List;

/**
 * Says when a row group is full. It counts what a reader will hold in memory, never compressed or buffered bytes, so
 * the cut depends on the rows alone.
 */
final class RowGroupBudget {
    static final int MOST_ROWS = 8192;
    static final int MOST_BYTES = 20 << 20;

    private final int bytesPerRow;
    private int rows;
    private long bytes;

    RowGroupBudget(List<Column> columns) {
        bytesPerRow = columns.stream().mapToInt(column -> width(column.type())).sum();
    }

    void addValues(ValueType type, int count) {
        bytes += (long) count * width(type);
    }

    void addText(String text) {
        bytes += text.length();
    }

    /** Counts a finished row, and says whether the group is now full. */
    boolean endRow() {
        bytes += bytesPerRow;
        return ++rows == MOST_ROWS || bytes >= MOST_BYTES;
    }

    /** Starts a new group, and returns the rows of the last. */
    int drain() {
        int drained = rows;
        rows = 0;
        bytes = 0;
        return drained;
    }

    private static int width(ValueType type) {
        return type.bits == 64 ? Long.BYTES : Integer.BYTES;
    }
}
