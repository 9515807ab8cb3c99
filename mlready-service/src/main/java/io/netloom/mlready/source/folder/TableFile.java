package io.netloom.mlready.source.folder;

import io.netloom.dataset.parquet.ParquetInput;
import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Rows;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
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
            return new TableFile(ParquetInput.open(file));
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

    /** A batch may be asked for again, but never one before it. */
    Series read(String name, long first, int count) throws IOException {
        if (!cursors.containsKey(name) && !names.contains(name)) {
            throw Unusable.unknown("column", name, names);
        }
        return cursors.computeIfAbsent(name, ColumnCursor::new).read(first, count);
    }

    @Override
    public void close() throws IOException {
        input.close();
    }

    private final class ColumnCursor {
        private static final Series NOTHING = Series.constant(0, 0);

        private final String name;
        private int nextGroup;
        private Series decoded = NOTHING;
        private long decodedEnd;
        private Series batch = NOTHING;
        private long batchFirst = -1;

        ColumnCursor(String name) {
            this.name = name;
        }

        Series read(long first, int count) throws IOException {
            if (first != batchFirst) {
                var pieces = new ArrayList<Series>();
                for (long row = first; row < first + count; row = Math.min(first + count, decodedEnd)) {
                    decodeUpTo(row);
                    long start = decodedEnd - decoded.rows();
                    pieces.add(Rows.slice(
                            decoded, (int) (row - start), (int) (Math.min(first + count, decodedEnd) - start)));
                }
                batch = Rows.concat(pieces);
                batchFirst = first;
            }
            return batch;
        }

        private void decodeUpTo(long row) throws IOException {
            while (decodedEnd <= row) {
                decoded = NOTHING;
                decodedEnd += input.rows(nextGroup);
                if (decodedEnd > row) {
                    decoded = Rows.of(input.read(nextGroup, name), Axis.UNKNOWN);
                }
                nextGroup++;
            }
        }
    }
}
