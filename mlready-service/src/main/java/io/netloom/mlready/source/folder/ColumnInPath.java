package io.netloom.mlready.source.folder;

import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Wanted;
import java.util.BitSet;
import java.util.List;

/**
 * A column whose one value is in the name of a folder above the file.
 *
 * @param typed the folders that decide its type
 * @param all those of the whole source
 */
record ColumnInPath(String value, int rows, PartitionColumn typed, PartitionColumn all) implements SourceColumn {
    @Override
    public Series numbers() {
        return typed.numbers(value, rows);
    }

    @Override
    public Series exact() {
        return typed.exact(value, rows);
    }

    @Override
    public BitSet rowsWithAny(List<Wanted> wanted) {
        var found = new BitSet();
        found.set(0, rows, all.isAnyOf(value, wanted));
        return found;
    }

    @Override
    public boolean mayExceedDouble() {
        return typed.exact(value, 1).values() instanceof long[] one && Math.abs((double) one[0]) >= 0x1p53;
    }
}
