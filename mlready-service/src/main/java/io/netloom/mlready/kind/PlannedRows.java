package io.netloom.mlready.kind;

import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.feature.Feature;
import io.netloom.mlready.source.RowBatch;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import java.util.List;

/**
 * The rows of an episode that is yet to be simulated.
 *
 * @param none has every column and no rows, and so shows what each feature's lists run over
 */
public record PlannedRows(RowBatch none, TableSpec table, EpisodeSize size) {
    /** Of a column in a Parquet file's pages and footer, whatever its rows. */
    public static final double COLUMN_BYTES = 180;

    // Of one value in Parquet, as measured on the presets' columns.
    private static final double REPEATED_BYTES = 0.02;
    private static final double INTEGER_BYTES = 0.5;
    private static final double FLOAT_BYTES = 2.2;

    /** How many values a row of this column has. */
    public double length(Series column) {
        return switch (column.axis()) {
            case SCALAR -> 1;
            case NODE -> size.nodes();
            case EDGE -> size.edges();
            case LINK -> 2.0 * size.edges();
            case FLOW -> (double) size.flows();
            // The lists with no axis are the field, and otherwise mostly by queue.
            case UNKNOWN ->
                table.is(TableNames.POTENTIAL_FIELD) ? (double) size.trackedFlows() * size.nodes() : 2.0 * size.edges();
        };
    }

    /** The same for columns of equal length, or 0 for none. */
    public double length(List<Series> columns) {
        return columns.isEmpty() ? 0 : length(columns.get(0));
    }

    /** What a row of a feature takes in Parquet. */
    public double compressedBytes(Feature feature, Series values) {
        boolean ofEpisode = !table.is(TableNames.EPISODES)
                && feature.column()
                        .filter(name -> name.matches("episodes\\..*|degree|buffer"))
                        .isPresent();
        boolean fractional = values.type() == ValueType.FLOAT32 || values.type() == ValueType.FLOAT64;
        return length(values)
                * (ofEpisode || feature.isOneHot() ? REPEATED_BYTES : fractional ? FLOAT_BYTES : INTEGER_BYTES);
    }
}
