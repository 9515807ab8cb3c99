package io.netloom.mlready.source.folder;

import io.netloom.dataset.parquet.ParquetInput;
import io.netloom.dataset.store.folder.FileRanges;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A Parquet file, read forwards in batches of rows that need not agree with its row groups. */
final class TableFile implements Closeable {
    private final ParquetInput input;
    private final List<String> names;
    private final long rows;
    private final Map<String, ColumnCursor> cursors = new HashMap<>();

    private TableFile(ParquetInput input) {
        this.input = input;
        names = input.names();
        rows = input.rows();
    }

    static TableFile open(Path file) {
        try {
            return new TableFile(ParquetInput.open(new FileRanges(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> names() {
        return names;
    }

    long rows() {
        return rows;
    }

    Series read(String name, long first, int count) {
        if (!cursors.containsKey(name) && !names.contains(name)) {
            throw Unusable.unknown("column", name, names);
        }
        return cursors.computeIfAbsent(name, unused -> new ColumnCursor(input, name))
                .read(first, count);
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
