package io.netloom.dataset.table;

import io.netloom.dataset.parquet.ColumnSink;
import io.netloom.dataset.parquet.ParquetOutput;
import io.netloom.dataset.parquet.RowOutput;
import io.netloom.dataset.parquet.RowWiseOutput;
import io.netloom.dataset.store.Commit;
import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.table.CellSink;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.RowSink;
import io.netloom.model.table.TableSpec;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Supplier;

/** Takes a table's rows into its part, which is hashed as it is written, so that committing reads nothing back. */
abstract class PartRows implements RowSink {
    private final TableSpec table;
    private final Supplier<EpisodeOutline> episode;
    final MeasuredStream stream;

    private PartRows(TableSpec table, OutputStream out, Supplier<EpisodeOutline> episode) {
        this.table = table;
        this.episode = episode;
        this.stream = new MeasuredStream(out);
    }

    /** {@code episode} gives the one that is being written, whose size the lists must have. */
    static PartRows open(TableSpec table, OutputStream out, Supplier<EpisodeOutline> episode) throws IOException {
        return table.isSmall() ? new ByRow(table, out, episode) : new ByColumn(table, out, episode);
    }

    abstract RowOutput output();

    abstract void writeRow() throws IOException;

    @Override
    public final void endRow() {
        try {
            writeRow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    final Commit.Part finish() throws IOException {
        output().close();
        return new Commit.Part(table.id(), output().rows(), stream.bytes(), stream.sha256());
    }

    final void checkLength(int column, int length) {
        ColumnSpec spec = table.columns().get(column);
        Optional<String> misfit = spec.axis().misfit(length, episode.get().size());
        if (misfit.isPresent()) {
            throw new BadTelemetry(episode.get().spec().episodeId(), spec.name() + " " + misfit.get());
        }
    }

    private static final class ByColumn extends PartRows {
        private final ParquetOutput output;

        ByColumn(TableSpec table, OutputStream out, Supplier<EpisodeOutline> episode) throws IOException {
            super(table, out, episode);
            output = new ParquetOutput(stream, ParquetColumns.of(table));
        }

        @Override
        public CellSink column(int index) {
            ColumnSink sink = output.column(index);
            return new CellSink() {
                @Override
                public void addInteger(long value) {
                    sink.addLong(value);
                }

                @Override
                public void addFloat(float value) {
                    sink.addFloat(value);
                }

                @Override
                public void addDouble(double value) {
                    sink.addDouble(value);
                }

                @Override
                public void addText(String value) {
                    sink.addString(value);
                }

                @Override
                public void addIntegers(short[] values) {
                    checkLength(index, values.length);
                    sink.addList(values);
                }

                @Override
                public void addIntegers(int[] values) {
                    checkLength(index, values.length);
                    sink.addList(values);
                }

                @Override
                public void addIntegers(long[] values) {
                    checkLength(index, values.length);
                    sink.addList(values);
                }

                @Override
                public void addDoubles(double[] values) {
                    checkLength(index, values.length);
                    sink.addList(values);
                }

                @Override
                public void addFloats(float[] values) {
                    checkLength(index, values.length);
                    sink.addList(values, 0, values.length);
                }
            };
        }

        @Override
        RowOutput output() {
            return output;
        }

        @Override
        void writeRow() throws IOException {
            output.endRow();
        }
    }

    private static final class ByRow extends PartRows {
        private final RowWiseOutput output;
        private final Object[] row;

        ByRow(TableSpec table, OutputStream out, Supplier<EpisodeOutline> episode) throws IOException {
            super(table, out, episode);
            output = new RowWiseOutput(stream, ParquetColumns.of(table));
            row = new Object[table.columns().size()];
        }

        @Override
        public CellSink column(int index) {
            return new CellSink() {
                @Override
                public void addInteger(long value) {
                    row[index] = value;
                }

                @Override
                public void addFloat(float value) {
                    row[index] = value;
                }

                @Override
                public void addDouble(double value) {
                    row[index] = value;
                }

                @Override
                public void addText(String value) {
                    row[index] = value;
                }

                @Override
                public void addIntegers(short[] values) {
                    addList(values, values.length);
                }

                @Override
                public void addIntegers(int[] values) {
                    addList(values, values.length);
                }

                @Override
                public void addIntegers(long[] values) {
                    addList(values, values.length);
                }

                @Override
                public void addFloats(float[] values) {
                    addList(values, values.length);
                }

                @Override
                public void addDoubles(double[] values) {
                    addList(values, values.length);
                }

                private void addList(Object values, int length) {
                    checkLength(index, length);
                    row[index] = values;
                }
            };
        }

        @Override
        RowOutput output() {
            return output;
        }

        @Override
        void writeRow() throws IOException {
            output.write(row);
        }
    }
}
