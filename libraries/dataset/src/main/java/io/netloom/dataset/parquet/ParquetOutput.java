package io.netloom.dataset.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;

/**
 * Writes a file from primitive values and arrays. Give each column's {@link ColumnSink} one row, then call {@link
 * #endRow()}. The same rows give the same bytes.
 */
public final class ParquetOutput extends RowOutput {
    private final List<ColumnSink> sinks = new ArrayList<>();

    public ParquetOutput(OutputStream out, List<Column> columns) throws IOException {
        super(out, columns);

        Bytes scratch = new Bytes();
        for (ColumnDescriptor stored : file.schema().getColumns()) {
            Column column = columns.get(sinks.size());
            sinks.add(new ColumnSink(column, stored.getPrimitiveType(), file.getPageWriter(stored), budget, scratch));
        }
    }

    public ColumnSink column(int index) {
        return sinks.get(index);
    }

    public void endRow() throws IOException {
        countRow();
    }

    @Override
    void flushPages(int groupRows) throws IOException {
        for (ColumnSink sink : sinks) {
            sink.endRowGroup(groupRows);
        }
    }
}
