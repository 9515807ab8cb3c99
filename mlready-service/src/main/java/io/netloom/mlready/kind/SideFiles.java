package io.netloom.mlready.kind;

import io.netloom.dataset.parquet.Column;
import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.SeriesRows;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.stage.SampleSummary.Stored;
import io.netloom.mlready.stage.Samples;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The Parquet files that every kind has beside its features, with a row per sample and the source's own types. */
public final class SideFiles {
    private SideFiles() {}

    /** {@code path} gives the place of the file with {@code keys}, and of that with {@code keep}. */
    public static void write(Samples samples, GenerationOutput output, UnaryOperator<String> path) throws IOException {
        var summary = samples.summary();
        var keys = summary.columns().stream()
                .filter(column -> column.slot().group().equals(Slot.KEYS));
        write(samples, keys.toList(), output, path.apply("keys"));
        var kept = output.keep().stream()
                .map(summary::find)
                .flatMap(Optional::stream)
                .toList();
        if (!kept.isEmpty()) {
            write(samples, kept, output, path.apply("keep"));
        }
    }

    private static void write(Samples samples, List<Stored> stored, GenerationOutput output, String file)
            throws IOException {
        var slots = stored.stream().map(Stored::slot).toList();
        var columns = stored.stream()
                .map(it -> new Column(it.slot().name(), it.type(), it.axis() != Axis.SCALAR))
                .toList();
        try (var out = output.parquet(file, columns)) {
            samples.scan(slots, block -> {
                var values = slots.stream()
                        .map(slot ->
                                Optional.ofNullable(block.columns().get(slot)).map(SeriesRows::toParquet))
                        .toList();
                for (int row = 0; row < block.rows(); row++) {
                    for (int i = 0; i < values.size(); i++) {
                        if (values.get(i).isPresent()) {
                            out.column(i).addRow(values.get(i).get(), row);
                        } else {
                            out.column(i).addNull();
                        }
                    }
                    out.endRow();
                }
            });
        }
    }
}
