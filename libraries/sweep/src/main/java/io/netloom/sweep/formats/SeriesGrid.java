package io.netloom.sweep.formats;

import io.netloom.sweep.document.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** A series whose columns stand for pairs of nodes: one matrix to a line, or matrices one below another. */
final class SeriesGrid {
    /** A row this short may as well be one of a list that lacks its header. */
    private static final int WIDEST_LIST = 4;

    private final PairColumns layout;
    private final TableLine top;
    private final DemandMatrices matrices;
    private final Draft draft;
    private final SeriesValues values;
    private final SeriesTimes times;

    /** By pair: its column in {@link #matrices}, or -1 while it has had no demand. */
    private final int[] columns;

    private int matrix;
    private int lines;
    private int lastLine;

    private SeriesGrid(PairColumns layout, TableLine top, TextTableFile opening, DemandMatrices matrices, Draft draft) {
        this.layout = layout;
        this.top = top;
        this.matrices = matrices;
        this.draft = draft;
        values = new SeriesValues(
                opening.notation(),
                (row, column) -> new Attributes(draft, row.line()).put("demand", opening.number(row, column)),
                false,
                draft);
        times = new SeriesTimes(matrices, opening.notation(), layout.times(), draft);
        columns = new int[layout.pairs().size()];
        Arrays.fill(columns, -1);
    }

    static void read(
            TextTableFile opening,
            StreamedRows rows,
            List<Draft.ListedNode> sites,
            DemandMatrices matrices,
            Draft draft) {
        NodeNumbering numbering = NodeNumbering.of(sites, ReadingRules.CURRENT);
        Predicate<String> isNode = DemandTable.namesOneOf(sites);
        TableLine top = belowTitles(rows, draft);
        TableLine named = opening.comment()
                .filter(comment -> PairColumns.namesPairs(comment, isNode))
                .orElse(top);
        PairColumns layout = PairColumns.ofHeader(named, numbering, isNode, draft)
                .orElseGet(() -> PairColumns.ofValues(top, numbering, draft));
        var grid = new SeriesGrid(layout, top, opening, matrices, draft);
        for (Optional<TableLine> row = Optional.of(top); row.isPresent(); row = rows.next()) {
            if (!layout.hasHeader() || !row.get().cells().equals(named.cells())) {
                grid.add(row.get());
            }
        }
        grid.finish();
    }

    private static TableLine belowTitles(StreamedRows rows, Draft draft) {
        for (int titles = 0; ; titles++) {
            TableLine row = rows.next().orElseThrow(() -> draft.error("has no row of demands"));
            if (row.filled() > 1
                    || row.cell(0).contains(">")
                    || Attributes.isMeasure(row.cell(0))
                    || titles == Listing.MOST_TITLE_ROWS) {
                if (titles > 0) {
                    draft.note("skipped " + Words.count(titles, "row") + " above the table");
                }
                return row;
            }
        }
    }

    private void add(TableLine row) {
        int[] cells = layout.values();
        if (row.filled() > layout.width() || row.width() <= cells[cells.length - 1]) {
            throw draft.error(
                    row.line(),
                    String.format(
                            Locale.ROOT,
                            "this row has %,d cells, but line %d has %,d. Every matrix needs all its values; write 0 for no demand",
                            Math.max(row.filled(), Math.min(row.width(), layout.width())),
                            top.line(),
                            layout.width()));
        }
        int inMatrix = lines++ % layout.linesPerMatrix();
        if (inMatrix == 0) {
            matrix = layout.times().length == 0 ? matrices.begin(draft, row.line()) : times.newMatrixOf(row);
        }
        for (int at = 0; at < cells.length; at++) {
            add(row, cells[at], inMatrix * cells.length + at);
        }
        lastLine = row.line();
    }

    private void add(TableLine row, int cell, int place) {
        List<String> pair = layout.pairs().get(place);
        boolean onDiagonal = pair.get(0).equals(pair.get(1));
        double demand = onDiagonal && row.cell(cell).isEmpty() ? 0 : values.of(row, cell);
        if (demand > 0) {
            if (onDiagonal && !layout.hasHeader() && layout.width() <= WIDEST_LIST) {
                throw draft.error(
                        row.line(),
                        "as a matrix, " + row.quoted()
                                + " has a demand from a node to itself. If it is a list, give it the header `time,source,target,demand`");
            }
            if (columns[place] < 0) {
                columns[place] = matrices.column(new Draft.Ends(pair.get(0), pair.get(1), row.line()), draft);
            }
            matrices.add(matrix, columns[place], demand);
        }
    }

    private void finish() {
        if (lines % layout.linesPerMatrix() != 0) {
            throw draft.error(
                    lastLine,
                    "the last matrix has " + lines % layout.linesPerMatrix() + " of its " + layout.linesPerMatrix()
                            + " rows");
        }
        if (!layout.hasHeader()) {
            times.requireAscending();
        }
        values.noteMissing();
        times.sortMatrices();
    }
}
