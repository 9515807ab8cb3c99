package io.netloom.model.table;

/** Takes a table's rows: a value for each column, and then the row's end. */
public interface RowSink {
    CellSink column(int index);

    void endRow();
}
