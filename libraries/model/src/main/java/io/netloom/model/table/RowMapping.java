package io.netloom.model.table;

import static java.util.Objects.requireNonNull;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How telemetry becomes a table's rows: their source, and an accessor for each column by name. */
record RowMapping<R>(RowSource<R> source, Map<String, Accessor<R>> accessors) {
    /** Nearly all cells are integers or floats, so the loop calls their accessors itself and saves an indirect call. */
    record Accessor<R>(
            @Nullable ToLongFunction<R> integer,
            TableBuilder.@Nullable ToFloat<R> real,
            @Nullable BiConsumer<R, CellSink> other) {
        void copy(R row, CellSink cell) {
            if (integer != null) {
                cell.addInteger(integer.applyAsLong(row));
            } else if (real != null) {
                cell.addFloat(real.of(row));
            } else {
                requireNonNull(other).accept(row, cell);
            }
        }
    }

    BiConsumer<Telemetry, EpisodeOutline> writer(List<String> columns, RowSink sink) {
        List<Accessor<R>> wanted = columns.stream()
                .map(name -> requireNonNull(accessors.get(name)))
                .toList();
        CellSink[] cells =
                IntStream.range(0, columns.size()).mapToObj(sink::column).toArray(CellSink[]::new);
        Consumer<R> write = row -> {
            for (int column = 0; column < cells.length; column++) {
                wanted.get(column).copy(row, cells[column]);
            }
            sink.endRow();
        };
        return (event, episode) -> source.forEachRow(event, episode, write);
    }
}
