package io.netloom.sweep.formats;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A series as a list of time, source, target and demand, in any order. A pair that a time lacks has no demand then. */
final class SeriesList {
    private SeriesList() {}

    static void read(TextTableFile opening, StreamedRows rows, DemandMatrices matrices, Draft draft) {
        Listing listing = Listing.of(opening, draft);
        TableLine header = listing.header().orElseThrow(() -> draft.error("has no row below its header"));
        List<String> columns = listing.columns(List.of());
        int[] timeColumns = IntStream.range(0, columns.size())
                .filter(c -> MatrixSeries.namesTime(columns.get(c)))
                .toArray();
        int value = DemandTable.valueColumn(
                listing,
                columns.stream()
                        .map(name -> MatrixSeries.namesTime(name) ? "" : name)
                        .toList(),
                draft);
        if (timeColumns.length == 0 || value < 0 || listing.rows().isEmpty()) {
            throw draft.error(
                    header.line(),
                    "with `steps_per_matrix`, a list needs rows under the columns `time`, `source`, `target` and `demand`, and this header is "
                            + header.quoted());
        }
        var general = new ValueColumns(
                opening, listing, Map.of(value, DemandTable.keyOf(listing, value)), List.of(Quantity.DEMAND), draft);
        var values = new SeriesValues(opening.notation(), (row, column) -> general.of(row), general.hasUnits(), draft);
        var times = new SeriesTimes(matrices, opening.notation(), timeColumns, draft);
        TableLine first = listing.rows().get(0);
        int indent = 0;
        for (Optional<TableLine> next = rows.next(); next.isPresent(); next = rows.next()) {
            TableLine whole = next.get();
            indent = whole.line() == first.line() ? whole.filled() - first.width() : indent;
            TableLine row = new TableLine(
                    whole.line(), whole.cells().subList(Math.min(indent, whole.filled()), whole.filled()));
            if (row.line() >= first.line() && !row.cells().equals(header.cells())) {
                listing.check(row, columns.size(), draft);
                if (opening.isPlainColumns() && row.width() < columns.size()) {
                    throw row.unlike(header.text(), draft);
                }
                add(listing, row, times.matrixOf(row), values.of(row, value), matrices, draft);
            }
        }
        values.noteMissing();
        times.sortMatrices();
    }

    private static void add(
            Listing listing, TableLine row, int matrix, double demand, DemandMatrices matrices, Draft draft) {
        int column = matrices.column(listing.endsOf(row), draft);
        if (matrices.value(matrix, column) > 0) {
            throw draft.error(
                    row.line(),
                    row.quoted() + " repeats a pair that this time already has. Keep one row for each time and pair");
        }
        matrices.add(matrix, column, demand);
    }
}
