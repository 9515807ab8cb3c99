package io.netloom.model.table;

import static java.util.Objects.requireNonNull;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** How telemetry becomes a table's rows: their source, and an accessor for each column by name. */
record RowMapping<R>(RowSource<R> source, Map<String, BiConsumer<R, CellSink>> accessors) {
    BiConsumer<Telemetry, EpisodeOutline> writer(List<String> columns, RowSink sink) {
        List<BiConsumer<R, CellSink>> wanted = columns.stream()
                .map(name -> requireNonNull(accessors.get(name)))
                .toList();
        CellSink[] cells =
                IntStream.range(0, columns.size()).mapToObj(sink::column).toArray(CellSink[]::new);
        Consumer<R> write = row -> {
            for (int column = 0; column < cells.length; column++) {
                wanted.get(column).accept(row, cells[column]);
            }
            sink.endRow();
        };
        return (event, episode) -> source.forEachRow(event, episode, write);
    }
}
