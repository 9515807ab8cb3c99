package io.netloom.sweep.formats;

import io.netloom.sweep.document.Words;
import java.util.List;

/** One line of a table. */
record TableLine(int line, List<String> cells) {
    int width() {
        return cells.size();
    }

    /** Empty past the row's end, as spreadsheets leave trailing cells out. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    String quoted() {
        return Words.quote(String.join(" ", cells));
    }
}
