package io.netloom.dataset.parquet;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.BitSet;

/** Works out from a chunk's levels where each row starts and which values are null. */
final class RowAssembler {
    private final Leaf leaf;
    private final int rows;
    private final int[] offsets;
    private final BitSet nullValues = new BitSet();
    private final BitSet nullRows = new BitSet();
    private int row;
    private int slots;

    RowAssembler(Leaf leaf, int rows) {
        this.leaf = leaf;
        this.rows = rows;
        this.offsets = new int[leaf.lists() == 0 ? 0 : rows + 1];
    }

    /** For one page of {@code values} values, none of them null, whose lists begin at {@code starts}. */
    static RowAssembler full(Leaf leaf, int[] starts, int values) {
        RowAssembler page = new RowAssembler(leaf, starts.length);
        System.arraycopy(starts, 0, page.offsets, 0, starts.length);
        page.row = starts.length;
        page.slots = values;
        return page;
    }

    /** Takes a page's levels, and returns how many values that page stores. */
    int addPage(int[] repetitions, int[] definitions, int count) {
        boolean list = leaf.lists() > 0;
        int valueLevel = leaf.valueLevel();
        int elementLevel = leaf.elementLevel();
        int slot = slots;
        int absent = 0;
        for (int i = 0; i < count; i++) {
            if (list && repetitions[i] == 0) {
                offsets[row++] = slot;
            }
            int level = definitions[i];
            if (level == valueLevel) {
                slot++;
                continue;
            }
            absent++;
            if (level >= elementLevel) {
                nullValues.set(slot++);
            } else if (level < elementLevel - 1) {
                nullRows.set(row - 1);
            }
        }
        slots = slot;
        return count - absent;
    }

    ColumnValues finish(Column column, Object present) {
        int found = column.list() ? row : slots;
        if (found != rows) {
            throw new IllegalArgumentException("it has " + found + " rows where its row group has " + rows);
        }
        if (column.list()) {
            offsets[rows] = slots;
        }
        Object values = nullValues.isEmpty() ? present : spread(present);
        return new ColumnValues(column, rows, values, column.list() ? offsets : null, nullValues, nullRows);
    }

    /** Leaves a gap for each null. */
    private Object spread(Object present) {
        Object all = Array.newInstance(present.getClass().getComponentType(), slots);
        if (all instanceof float[] floats) {
            Arrays.fill(floats, Float.NaN);
        } else if (all instanceof double[] doubles) {
            Arrays.fill(doubles, Double.NaN);
        }
        int taken = 0;
        for (int from = nullValues.nextClearBit(0); from < slots; ) {
            int gap = nullValues.nextSetBit(from);
            int to = gap < 0 ? slots : gap;
            System.arraycopy(present, taken, all, from, to - from);
            taken += to - from;
            from = nullValues.nextClearBit(to);
        }
        return all;
    }
}
