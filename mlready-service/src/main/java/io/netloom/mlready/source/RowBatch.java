package io.netloom.mlready.source;

import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.column.Wanted;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Some rows of a part. A column is decoded when it is first asked for. */
public interface RowBatch {
    int rows();

    /**
     * Throws {@link Unusable#unknown} if there is no such column.
     *
     * @param table where to look for a name that gives no table: the name of its object, or empty
     */
    Series column(String name, String table);

    /** A column with the type and every digit that it is stored with, where {@link #column} gives comparable numbers. */
    default Series exact(String name) {
        return column(name, "");
    }

    /** The rows whose one value in a column is among {@code wanted}. */
    default BitSet rowsWithAny(String name, List<Wanted> wanted) {
        return Wanted.rowsWithAny(column(name, ""), wanted);
    }

    /** Hears that entries are ranked by a column that {@link #column} has given. */
    default void rankedBy(String name, String table) {}

    /** Hears that a column that {@link #column} has given is written as float64 to tell samples apart. */
    default void tracked(String name) {}

    /** The columns that identify a row. */
    Map<String, Series> keys();

    /** Only these rows, given in ascending order. */
    RowBatch select(int[] rows);

    /** The same episodes, routers and flows some steps later. */
    default RowBatch ahead(int steps) {
        throw new Unusable("only the tables of a netloom dataset can be read ahead");
    }

    /** Tells a user which row this is. */
    default String describe(int row) {
        return keys().entrySet().stream()
                .map(key -> key.getKey() + " " + key.getValue().text(row))
                .collect(Collectors.joining(", "));
    }

    /** What a name means on a network's directed links, if the source has it for each direction. */
    default Optional<Series> byLink(String name) {
        return Optional.empty();
    }
}
