package io.netloom.dataset.export;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ColumnValues;
import io.netloom.dataset.parquet.ParquetInput;
import io.netloom.dataset.parquet.ParquetOutput;
import io.netloom.dataset.parquet.RangeReader;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.Sha256;
import io.netloom.dataset.table.ParquetColumns;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.TableSpec;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies one table's rows of one split into files, a row group at a time. It writes no file without rows. */
final class SplitWriter implements Closeable {
    private final Dataset dataset;
    private final TableSpec table;
    private final List<Column> columns;
    private final ExportTarget target;
    private final long fileBytes;

    private @Nullable ParquetOutput file;
    private double bytesInFile;
    private int files;
    private long rows;

    /** A file ends with the shard in which the parts' bytes of its rows reach {@code fileBytes}. */
    SplitWriter(Dataset dataset, TableSpec table, ExportTarget target, long fileBytes) {
        this.dataset = dataset;
        this.table = table;
        this.columns = ParquetColumns.of(table);
        this.target = target;
        this.fileBytes = fileBytes;
    }

    long rows() {
        return rows;
    }

    void copy(Commit commit, IntPredicate episodes) throws IOException {
        var part = commit.part(table.id());
        if (part.rows() == 0) {
            return;
        }
        long before = rows;
        try (var input = ParquetInput.open(verified(commit))) {
            for (int group = 0; group < input.rowGroups(); group++) {
                copy(input, group, episodes);
            }
        }
        bytesInFile += (double) part.bytes() * (double) (rows - before) / (double) part.rows();
        if (bytesInFile >= (double) fileBytes) {
            close();
        }
    }

    private RangeReader verified(Commit commit) throws IOException {
        var address = dataset.store().address(DatasetKeys.part(table.id(), commit.shard()));
        var advice = ". Run `netloom verify --repair`, and then the sweep again";
        RangeReader part;
        try {
            part = dataset.openPart(table.id(), commit.shard());
        } catch (NoSuchFileException e) {
            throw new IOException(address + ": is missing" + advice, e);
        }
        try {
            if (!Sha256.of(part).equals(commit.part(table.id()).sha256())) {
                throw new IOException(address + ": is not the file that was committed" + advice);
            }
            return part;
        } catch (IOException e) {
            part.close();
            throw e;
        }
    }

    private void copy(ParquetInput input, int group, IntPredicate episodes) throws IOException {
        int[] ids = input.read(group, ColumnSpec.EPISODE_ID.name()).ints();
        int[] chosen = IntStream.range(0, input.rows(group))
                .filter(row -> episodes.test(ids[row]))
                .toArray();
        if (chosen.length == 0) {
            return;
        }
        var values = new ArrayList<ColumnValues>();
        for (var column : columns) {
            values.add(input.read(group, column.name()));
        }
        var out = file != null ? file : next();
        for (int row : chosen) {
            for (int column = 0; column < values.size(); column++) {
                out.column(column).addRow(values.get(column), row);
            }
            out.endRow();
        }
        rows += chosen.length;
    }

    private ParquetOutput next() throws IOException {
        file = new ParquetOutput(target.newFile(DatasetKeys.stem(files++) + ".parquet"), columns);
        return file;
    }

    /** Ends the current file. Further rows start another. */
    @Override
    public void close() throws IOException {
        var ended = file;
        file = null;
        bytesInFile = 0;
        if (ended != null) {
            ended.close();
        }
    }
}
