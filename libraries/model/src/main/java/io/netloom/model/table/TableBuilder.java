package io.netloom.model.table;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.model.table.RowMapping.Accessor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Declares a table, column by column. {@code R} is what its {@link RowSource} gives for a row. */
public final class TableBuilder<R> {
    /** Reads a float from a row. */
    public interface ToFloat<R> {
        float of(R row);
    }

    private final String id;
    private final String oneRowPer;
    private final RowSource<R> source;
    private final List<ColumnSpec> columns = new ArrayList<>();
    private final Map<String, Accessor<R>> accessors = new HashMap<>();
    private final List<RowCheck> checks = new ArrayList<>();
    private RowOrder order = RowOrder.COMPLETE;
    private Predicate<EpisodeOutline> onlyIf = episode -> true;
    private ToDoubleFunction<EpisodeSize> bytesPerRow = size -> 30;
    private final Map<String, Predicate<EpisodeOutline>> columnsOnlyIf = new HashMap<>();
    private @Nullable ToDoubleFunction<EpisodeOutline> guessedRows;
    private @Nullable ColumnSpec start;
    private boolean small;

    /** {@code oneRowPer} completes "One row per" on the card. */
    public TableBuilder(String id, String oneRowPer, RowSource<R> source) {
        this.id = id;
        this.oneRowPer = oneRowPer;
        this.source = source;
    }

    public TableBuilder<R> integer(ColumnSpec column, ToLongFunction<R> value) {
        return add(column, isInteger(column) && !column.isList(), new Accessor<>(value, null, null));
    }

    public TableBuilder<R> real(ColumnSpec column, ToFloat<R> value) {
        return add(column, column.type() == ColumnType.FLOAT32 && !column.isList(), new Accessor<>(null, value, null));
    }

    public TableBuilder<R> text(ColumnSpec column, Function<R, String> value) {
        return addOther(
                column,
                column.type() == ColumnType.STRING && !column.isList(),
                (row, cell) -> cell.addText(value.apply(row)));
    }

    public TableBuilder<R> integers(ColumnSpec column, Function<R, short[]> values) {
        return addOther(
                column, isInteger(column) && column.isList(), (row, cell) -> cell.addIntegers(values.apply(row)));
    }

    public TableBuilder<R> reals(ColumnSpec column, Function<R, float[]> values) {
        return addOther(
                column,
                column.type() == ColumnType.FLOAT32 && column.isList(),
                (row, cell) -> cell.addFloats(values.apply(row)));
    }

    public TableBuilder<R> ints(ColumnSpec column, Function<R, int[]> values) {
        return addOther(
                column, isInteger(column) && column.isList(), (row, cell) -> cell.addIntegers(values.apply(row)));
    }

    public TableBuilder<R> longs(ColumnSpec column, Function<R, long[]> values) {
        return addOther(
                column, isInteger(column) && column.isList(), (row, cell) -> cell.addIntegers(values.apply(row)));
    }

    public TableBuilder<R> precise(ColumnSpec column, ToDoubleFunction<R> value) {
        return addOther(
                column,
                column.type() == ColumnType.FLOAT64 && !column.isList(),
                (row, cell) -> cell.addDouble(value.applyAsDouble(row)));
    }

    public TableBuilder<R> preciseList(ColumnSpec column, Function<R, double[]> values) {
        return addOther(
                column,
                column.type() == ColumnType.FLOAT64 && column.isList(),
                (row, cell) -> cell.addDoubles(values.apply(row)));
    }

    public TableBuilder<R> order(RowOrder rows) {
        order = rows;
        return this;
    }

    /** Adds the column of seconds by which a row falls in the warm-up, for rows that have no step. */
    public TableBuilder<R> start(ColumnSpec column, ToDoubleFunction<R> seconds) {
        start = column;
        return precise(column, seconds);
    }

    /** Leaves the table out of a sweep in which no cell passes the test. */
    public TableBuilder<R> onlyIf(Predicate<EpisodeOutline> wanted) {
        onlyIf = wanted;
        return this;
    }

    /** The same, for the columns that {@code more} adds. */
    public TableBuilder<R> columnsOnlyIf(Predicate<EpisodeOutline> wanted, Consumer<TableBuilder<R>> more) {
        int before = columns.size();
        more.accept(this);
        columns.subList(before, columns.size()).forEach(column -> columnsOnlyIf.put(column.name(), wanted));
        return this;
    }

    /** For {@code plan}, where chance decides how many rows an episode has. */
    public TableBuilder<R> guessedRows(ToDoubleFunction<EpisodeOutline> rows) {
        guessedRows = rows;
        return this;
    }

    /** Adds to what {@code verify} checks anyway: the rows' keys, and the lists' lengths. */
    public TableBuilder<R> check(RowCheck check) {
        checks.add(check);
        return this;
    }

    /** The table has few rows, and is encoded row by row. This decides its bytes, so it never changes. */
    public TableBuilder<R> small() {
        small = true;
        return this;
    }

    /** Roughly, once compressed, for {@code plan}. */
    public TableBuilder<R> bytesPerRow(ToDoubleFunction<EpisodeSize> bytes) {
        bytesPerRow = bytes;
        return this;
    }

    public TableSpec build() {
        return new TableSpec(
                id,
                oneRowPer,
                columns,
                new RowMapping<>(source, Map.copyOf(accessors)),
                new TableSpec.TableTraits(
                        order,
                        start,
                        onlyIf,
                        Map.copyOf(columnsOnlyIf),
                        guessedRows,
                        List.copyOf(checks),
                        small,
                        bytesPerRow));
    }

    private static boolean isInteger(ColumnSpec column) {
        return column.type().compareTo(ColumnType.INT64) <= 0;
    }

    private TableBuilder<R> addOther(ColumnSpec column, boolean fits, BiConsumer<R, CellSink> copy) {
        return add(column, fits, new Accessor<>(null, null, copy));
    }

    private TableBuilder<R> add(ColumnSpec column, boolean fits, Accessor<R> accessor) {
        if (!fits || accessors.putIfAbsent(column.name(), accessor) != null) {
            throw new IllegalArgumentException(id + "." + column.name()
                    + (fits
                            ? " is declared twice"
                            : " is " + column.typeName() + ", which its accessor does not give"));
        }
        columns.add(column);
        return this;
    }
}
