package io.netloom.sweep.formats;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The rows of a table that is too long to hold. Unlike those of a {@link TextTableFile}, they keep empty cells at their end. */
final class StreamedRows {
    private final Draft draft;
    private final boolean plainColumns;
    private final Iterator<CsvRecord> records;
    private int line;

    /** {@code opening} is the table's start, which says how it is written. */
    StreamedRows(TextTableFile opening, Reader all, Draft draft) {
        this.draft = draft;
        plainColumns = opening.isPlainColumns();
        records = RowSplitter.dialect(opening.separator())
                .build(CsvRecordHandler.of(limits -> limits.maxFields(RowSplitter.MOST_CELLS)), all)
                .iterator();
    }

    /** The next row that is no comment and is not empty. */
    Optional<TableLine> next() {
        try {
            while (records.hasNext()) {
                CsvRecord record = records.next();
                line = (int) record.getStartingLineNumber();
                TableLine row = new TableLine(line, cells(record.getFields()));
                if (row.filled() > 0 && !isRemark(row)) {
                    return Optional.of(row);
                }
            }
            return Optional.empty();
        } catch (CsvParseException e) {
            boolean ofQuotes =
                    e.getCause() == null && String.valueOf(e.getMessage()).contains("quote");
            throw draft.error(
                    line + 1,
                    ofQuotes
                            ? RowSplitter.ofQuotes(e)
                            : "this row is too long, or has a quote that is never closed. The limit is 1,200,000 cells");
        }
    }

    private boolean isRemark(TableLine row) {
        String first = row.cell(0);
        return (TableDialect.isComment(first) && !first.equals("#"))
                || (row.line() == 1 && first.regionMatches(true, 0, "sep=", 0, 4));
    }

    private List<String> cells(List<String> fields) {
        List<String> cells = new ArrayList<>(fields.size());
        for (String field : fields) {
            String cell = RowSplitter.tidy(field);
            if (!plainColumns) {
                cells.add(cell);
            } else if (cell.startsWith("#")) {
                break;
            } else if (cell.indexOf('\t') >= 0) {
                Collections.addAll(cells, cell.split("\t+", -1));
            } else if (!cell.isEmpty()) {
                cells.add(cell);
            }
        }
        return cells;
    }
}
