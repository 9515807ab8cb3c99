package io.netloom.console.dashboard;

import io.netloom.dataset.parquet.ColumnValues;
import io.netloom.dataset.parquet.ParquetInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A stretch of a Parquet file's rows, read column by column from the row groups that it touches. */
record RowRange(ParquetInput file, long first, int count) {

    interface CellReader<T> {
        T at(ColumnValues values, int row);
    }

    int[] ints(String column) throws IOException {
        return read(column, (values, row) -> values.ints()[row]).stream()
                .mapToInt(Integer::intValue)
                .toArray();
    }

    long[] longs(String column) throws IOException {
        return read(column, (values, row) -> values.longs()[row]).stream()
                .mapToLong(Long::longValue)
                .toArray();
    }

    List<Double> doubles(String column) throws IOException {
        return read(column, (values, row) -> ((double[]) values.array())[row]);
    }

    List<int[]> intLists(String column) throws IOException {
        return read(column, (values, row) -> Arrays.copyOfRange(values.ints(), values.start(row), values.end(row)));
    }

    List<long[]> longLists(String column) throws IOException {
        return read(column, (values, row) -> Arrays.copyOfRange(values.longs(), values.start(row), values.end(row)));
    }

    List<double[]> doubleLists(String column) throws IOException {
        return read(
                column,
                (values, row) -> Arrays.copyOfRange(((double[]) values.array()), values.start(row), values.end(row)));
    }

    List<Float> floats(String column) throws IOException {
        return read(column, (values, row) -> values.floats()[row]);
    }

    List<String> strings(String column) throws IOException {
        return read(column, (values, row) -> String.valueOf(values.getString(row)));
    }

    List<short[]> shortLists(String column) throws IOException {
        return read(column, (values, row) -> {
            int[] all = values.ints();
            int start = values.start(row);
            var list = new short[values.end(row) - start];
            for (int i = 0; i < list.length; i++) {
                list[i] = (short) all[start + i];
            }
            return list;
        });
    }

    List<float[]> floatLists(String column) throws IOException {
        return read(column, (values, row) -> Arrays.copyOfRange(values.floats(), values.start(row), values.end(row)));
    }

    private <T> List<T> read(String column, CellReader<T> cell) throws IOException {
        List<T> cells = new ArrayList<>(count);
        long groupStart = 0;
        for (int group = 0; group < file.rowGroups() && cells.size() < count; group++) {
            long row = first + cells.size() - groupStart;
            if (row < file.rows(group)) {
                ColumnValues values = file.read(group, column);
                for (; row < values.rows() && cells.size() < count; row++) {
                    cells.add(cell.at(values, (int) row));
                }
            }
            groupStart += file.rows(group);
        }
        if (cells.size() < count) {
            throw new IOException(
                    "A part has fewer rows than its sweep gives it. Run `netloom verify` on the dataset.");
        }
        return cells;
    }
}
