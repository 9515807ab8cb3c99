package io.netloom.sweep.formats;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import io.netloom.schemas.BadInput;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/** Cuts text into rows and cells. FastCSV parses; this tidies the cells that it hands over, and counts them. */
final class RowSplitter extends AbstractBaseCsvCallbackHandler<TableLine> {
    static final int MOST_CELLS = 1_200_000;

    private final Draft draft;
    private final List<String> cells = new ArrayList<>();
    private int earlierCells;
    /** Where the next cell starts, which is below the row's first line once a quoted cell has held a line end. */
    private int line;

    private RowSplitter(Draft draft) {
        this.draft = draft;
    }

    /** Leaves out comments, empty rows and empty cells at a row's end. A space as {@code separator} means any blanks. */
    static List<TableLine> split(String text, char separator, Draft draft) {
        if (separator == '"') {
            throw draft.error("a quote cannot separate cells. Use a comma, a semicolon, a tab or |");
        }
        String csv = TableDialect.toCsv(text, separator);
        RowSplitter splitter = new RowSplitter(draft);
        CsvReader<TableLine> reader =
                dialect(separator).maxBufferSize(csv.length() + 1).build(splitter, new StringReader(csv));
        List<TableLine> rows = new ArrayList<>();
        try {
            for (TableLine row : reader) {
                if (row.width() > 0) {
                    rows.add(row);
                    draft.checkCount(rows.size(), Draft.MOST_RECORDS, "rows", row.line());
                }
            }
        } catch (CsvParseException e) {
            throw splitter.explain(e);
        }
        return rows;
    }

    static CsvReader.CsvReaderBuilder dialect(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    @Override
    protected void handleBegin(long startingLine) {
        line = (int) startingLine;
        cells.clear();
    }

    @Override
    protected void handleField(int column, char[] buffer, int offset, int length, boolean quoted) {
        if (earlierCells + column >= MOST_CELLS) {
            throw draft.error(line, "the table has more than 1,200,000 cells, which is the limit");
        }
        String cell = new String(buffer, offset, length);
        line += quoted ? (int) cell.chars().filter(c -> c == '\n').count() : 0;
        cells.add(tidy(quoted ? cell : cell.trim()));
    }

    @Override
    protected TableLine buildRecord() {
        int width = new TableLine(line, cells).filled();
        earlierCells += width;
        return new TableLine((int) getStartingLineNumber(), List.copyOf(cells.subList(0, width)));
    }

    /** FastCSV wraps what a handler throws, and tells its own two faults apart only in words. */
    private BadInput explain(CsvParseException fault) {
        if (fault.getCause() instanceof BadInput overLimit) {
            return overLimit;
        }
        return draft.error(line, ofQuotes(fault));
    }

    static String ofQuotes(CsvParseException fault) {
        return String.valueOf(fault.getMessage()).startsWith("Unclosed")
                ? "this quote is never closed"
                : "text follows a closing quote. Inside quotes, write a quote twice";
    }

    static String tidy(String cell) {
        return cell.replace('\u00a0', ' ')
                .replace('\u202f', ' ')
                .replace("\u200b", "")
                .replace("\ufeff", "")
                .strip();
    }
}
