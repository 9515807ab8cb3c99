package io.netloom.mlready.source.shard;

import io.netloom.dataset.Table;

/** A row's episode (within its shard), router, step and flow as one number, by which every table is sorted. */
enum RowKey {
    EPISODE("episode_id", 40, 23),
    ROUTER("router", 36, 4),
    STEP("step", 15, 21),
    FLOW("flow", 0, 15);

    final String column;
    private final int shift;
    private final long mask;

    RowKey(String column, int shift, int bits) {
        this.column = column;
        this.shift = shift;
        this.mask = ((1L << bits) - 1) << shift;
    }

    long pack(int value) {
        return (long) value << shift;
    }

    int of(long key) {
        return (int) ((key & mask) >>> shift);
    }

    boolean isIn(Table table) {
        return table.keys().contains(column);
    }

    /** The bits of the table's key columns. */
    static long maskOf(Table table) {
        long bits = 0;
        for (var key : values()) {
            bits |= key.isIn(table) ? key.mask : 0;
        }
        return bits;
    }

    /** The bits before the first key column that the table lacks. Within them, lookups in it never go back. */
    static long leadingMaskOf(Table table) {
        long bits = 0;
        for (var key : values()) {
            if (!key.isIn(table)) {
                break;
            }
            bits |= key.mask;
        }
        return bits;
    }
}
