package io.netloom.sweep.formats;

import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises several demand matrices in one file, so that they are never taken for one. */
final class MatrixSeries {
    private static final Pattern TIME = Pattern.compile(
            "(t|ts|time|timestamp|datetime|date|day|hour|minute|epoch|step|timestep|slot|timeslot|interval|period|snapshot|tm|matrix)"
                    + "(id|index|number|utc|s|ms|sec)?");

    private MatrixSeries() {}

    /** One flattened matrix to a line, perhaps after a time and below a header; or whole matrices, one below another. */
    static void refuseRows(List<TableLine> rows, int nodes, Draft draft) {
        long cells = (long) nodes * nodes;
        List<TableLine> numeric = rows.stream()
                .filter(row -> Notation.isNumeric(row.cell(row.width() - 1)))
                .toList();
        if (numeric.size() < 2) {
            return;
        }
        int width = numeric.get(numeric.size() - 1).width();
        if (numeric.stream().allMatch(row -> row.width() == width && !Attributes.isNothing(row.cell(0)))
                && (width == cells || (nodes > 2 && width >= cells - nodes && width <= cells + 2))
                && rows.get(0).from(2).cells().stream().noneMatch(MatrixSeries::namesValues)) {
            throw refusal(numeric.size(), "one to a line", draft);
        }
        if (numeric.size() > nodes
                && numeric.size() % nodes == 0
                && IntStream.range(0, numeric.size())
                        .allMatch(r -> numeric.get(r).width() == nodes
                                && numeric.get(r).cells().stream().allMatch(Notation::isNumeric)
                                && (nodes > 3 || numeric.get(r).cell(r % nodes).matches("[0.,]++")))) {
            throw refusal(numeric.size() / nodes, "one below another", draft);
        }
    }

    /** A list is a series if a column of times tells apart the rows of one pair. */
    static void refuseTimes(Listing listing, List<String> columns, Draft draft) {
        long pairs = listing.rows().stream()
                .map(row -> List.of(row.cell(listing.source()), row.cell(listing.target())))
                .distinct()
                .count();
        for (int c = 0; c < columns.size() && pairs < listing.rows().size(); c++) {
            int column = c;
            long times = namesTime(columns.get(c))
                    ? listing.rows().stream()
                            .map(row -> row.cell(column))
                            .distinct()
                            .count()
                    : 0;
            if (times > 1) {
                throw refusal(
                        times,
                        "told apart by the column "
                                + Words.quote(listing.header().orElseThrow().cell(c)),
                        draft);
            }
        }
    }

    static boolean namesTime(String folded) {
        return TIME.matcher(folded).matches();
    }

    private static boolean namesValues(String cell) {
        return Quantity.DEMAND.keyAmong(List.of(Attributes.fold(cell))).isPresent();
    }

    private static BadInput refusal(long matrices, String layout, Draft draft) {
        return draft.error(String.format(
                Locale.ROOT,
                "holds a series of %,d demand matrices, %s. To replay it, name it alone as a level's `demands`, and give the level `steps_per_matrix`",
                matrices,
                layout));
    }
}
