package io.netloom.mlready.source.shard;

import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;

/** A row's episode (within its shard), router, step and flow as one number, by which every table is sorted. */
enum RowKey {
    EPISODE(ColumnSpec.EPISODE_ID, 48, 15),
    ROUTER(ColumnSpec.ROUTER, 36, 12),
    STEP(ColumnSpec.STEP, 15, 21),
    FLOW(ColumnSpec.FLOW, 0, 15),

    // A table by link and queue is never by step or flow, so they take those bits.
    LINK(ColumnSpec.LINK, 15, 21),
    QUEUE(ColumnSpec.QUEUE, 0, 15),
    /** Transfers come as they end, so this is a row's place among its router's, and not the column's value. */
    TRANSFER(ColumnSpec.TRANSFER, 15, 21);

    final String column;
    private final int shift;
    private final long mask;

    RowKey(ColumnSpec column, int shift, int bits) {
        this.column = column.name();
        this.shift = shift;
        this.mask = ((1L << bits) - 1) << shift;
    }

    /** Refuses a value that would run into the next key's bits. */
    long pack(int value) {
        if (value < 0 || value > mask >>> shift) {
            throw new BadInput(column + " number " + value + " is outside what a cache can join on, which is 0 to "
                    + (mask >>> shift));
        }
        return (long) value << shift;
    }

    int of(long key) {
        return (int) ((key & mask) >>> shift);
    }

    boolean isIn(TableSpec table) {
        return table.column(column).isPresent();
    }

    /** The bits of the table's key columns. */
    static long maskOf(TableSpec table) {
        long bits = 0;
        for (var key : values()) {
            bits |= key.isIn(table) ? key.mask : 0;
        }
        return bits;
    }

    /** The bits before the first key column that the table lacks. Within them, lookups in it never go back. */
    static long leadingMaskOf(TableSpec table) {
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
