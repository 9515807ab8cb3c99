package io.netloom.sweep.formats;

import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Words;
import java.util.List;

/** One line of a table. */
record TableLine(int line, List<String> cells) {
    int width() {
        return cells.size();
    }

    /** Its width without the empty cells at its end. */
    int filled() {
        int filled = width();
        while (filled > 0 && cells.get(filled - 1).isEmpty()) {
            filled--;
        }
        return filled;
    }

    /** Empty past the row's end, as spreadsheets leave trailing cells out. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** The cells from this column on. */
    TableLine from(int column) {
        return new TableLine(line, cells.subList(Math.min(column, width()), width()));
    }

    boolean isWholeNumbers() {
        return cells.stream().allMatch(Attributes::isWhole);
    }

    long whole(int column) {
        return Long.parseLong(cell(column));
    }

    String text() {
        return String.join(" ", cells);
    }

    String quoted() {
        return Words.quote(text());
    }

    BadInput unlike(String columns, Draft draft) {
        return draft.error(line, "expected `" + columns + "`, found " + quoted());
    }

    /** For a line that counts more rows than follow it. */
    BadInput cutShort(int rows, Draft draft) {
        return draft.error(line, quoted() + " is followed by only " + Words.count(rows, "line"));
    }

    /** The rows without the empty columns at their left. */
    static List<TableLine> unindented(List<TableLine> rows) {
        int indent = rows.stream()
                .mapToInt(row ->
                        (int) row.cells().stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
        return indent == 0 ? rows : rows.stream().map(row -> row.from(indent)).toList();
    }
}
