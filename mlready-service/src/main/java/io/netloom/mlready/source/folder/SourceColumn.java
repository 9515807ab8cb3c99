package io.netloom.mlready.source.folder;

import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Wanted;
import java.util.BitSet;
import java.util.List;

/** A column of the current batch, in the form that each of its uses needs. */
sealed interface SourceColumn permits ColumnInFile, ColumnInPath {
    /** For a feature: in one unit over all files. */
    Series numbers();

    /** With its type, and every digit. */
    Series exact();

    BitSet rowsWithAny(List<Wanted> wanted);

    /** Whether it may hold integers that a double rounds. */
    boolean mayExceedDouble();
}
