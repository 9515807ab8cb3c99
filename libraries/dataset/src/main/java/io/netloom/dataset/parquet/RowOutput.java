package io.netloom.dataset.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * A Parquet file being written: zstd, and row groups of at most 8,192 rows and about 20 MB of values. Closing it writes
 * the footer and closes its stream.
 */
public abstract sealed class RowOutput implements Closeable permits ParquetOutput, RowWiseOutput {
    final RowGroupFile file;
    final RowGroupBudget budget;
    private final OutputStream out;
    private long rows;
    private boolean closed;

    RowOutput(OutputStream out, List<Column> columns) throws IOException {
        this.out = out;
        this.file = new RowGroupFile(out, columns);
        this.budget = new RowGroupBudget(columns);
    }

    /** Hands the last pages and the dictionaries of a row group to {@link #file}. */
    abstract void flushPages(int groupRows) throws IOException;

    final void countRow() throws IOException {
        rows++;
        if (budget.endRow()) {
            endRowGroup();
        }
    }

    private void endRowGroup() throws IOException {
        int groupRows = budget.drain();
        if (groupRows > 0) {
            flushPages(groupRows);
            file.endRowGroup(groupRows);
        }
    }

    public final long rows() {
        return rows;
    }

    /** Closes the stream with no footer, for a file that is about to be deleted. */
    public final void abandon() throws IOException {
        closed = true;
        file.close();
        out.close();
    }

    @Override
    public final void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (out;
                file) {
            endRowGroup();
            file.writeFooter();
        }
    }
}
