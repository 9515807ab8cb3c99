package io.netloom.console.tap;

import static java.util.Objects.requireNonNull;

import io.netloom.model.table.CellSink;
import io.netloom.model.table.RowSink;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.sweep.Sweep;
import java.lang.reflect.Array;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The row that an episode's head becomes in the table {@code episodes}. */
final class EpisodeRow {
    private final Map<String, Object> columns = new LinkedHashMap<>();

    EpisodeRow(EpisodeHead head, Sweep sweep) {
        TableSpec table = sweep.engine().tables().get(0);
        RowSink row = new RowSink() {
            @Override
            public CellSink column(int index) {
                return new NamedCell(table.columnNames().get(index), columns);
            }

            @Override
            public void endRow() {}
        };
        table.writer(row).accept(head, sweep.plan().outline(head.episodeId()));
    }

    /** By name, in the table's order. */
    Map<String, Object> columns() {
        return columns;
    }

    /** A column that is a number or a list of them. */
    double[] numbers(String column) {
        Object value = requireNonNull(columns.get(column), column);
        return value instanceof Number number
                ? new double[] {number.doubleValue()}
                : IntStream.range(0, Array.getLength(value))
                        .mapToDouble(at -> Array.getDouble(value, at))
                        .toArray();
    }

    private record NamedCell(String name, Map<String, Object> row) implements CellSink {
        @Override
        public void addInteger(long value) {
            row.put(name, value);
        }

        @Override
        public void addFloat(float value) {
            row.put(name, value);
        }

        @Override
        public void addDouble(double value) {
            row.put(name, value);
        }

        @Override
        public void addText(String value) {
            row.put(name, value);
        }

        @Override
        public void addIntegers(short[] values) {
            row.put(name, values.clone());
        }

        @Override
        public void addIntegers(int[] values) {
            row.put(name, values.clone());
        }

        @Override
        public void addIntegers(long[] values) {
            row.put(name, values.clone());
        }

        @Override
        public void addFloats(float[] values) {
            row.put(name, values.clone());
        }

        @Override
        public void addDoubles(double[] values) {
            row.put(name, values.clone());
        }
    }
}
