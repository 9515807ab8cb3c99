package io.netloom.dataset.parquet;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.parquet.avro.AvroWriteSupport;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.api.RecordConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file row by row through parquet-avro, for tables too small to be worth a column-wise writer. Columns are
 * signed integers, floats or text, and hold no nulls.
 */
public final class RowWiseOutput extends RowOutput {
    private static final ParquetProperties PROPERTIES =
            ParquetProperties.builder().withSizeStatisticsEnabled(false).build();

    private final List<Column> columns;
    private final AvroWriteSupport<GenericRecord> avro;
    private final GenericRecord row;
    private @Nullable OpenGroup group;

    /** It is costly to make, so there is none until it has a row. */
    private record OpenGroup(ColumnWriteStore store, RecordConsumer consumer) {}

    public RowWiseOutput(OutputStream out, List<Column> columns) throws IOException {
        super(out, columns);
        this.columns = List.copyOf(columns);
        Schema schema = Schema.createRecord(
                "row",
                null,
                null,
                false,
                columns.stream().map(RowWiseOutput::field).toList());
        row = new GenericData.Record(schema);
        // Avro has no int16, so the Parquet schema is given rather than derived.
        avro = new AvroWriteSupport<>(file.schema(), schema, GenericData.get());
        PlainParquetConfiguration settings = new PlainParquetConfiguration();
        settings.setBoolean(AvroWriteSupport.WRITE_OLD_LIST_STRUCTURE, false);
        avro.init(settings);
    }

    private static Schema.Field field(Column column) {
        Schema value = Schema.create(
                switch (column.type()) {
                    case INT8, INT16, INT32 -> Schema.Type.INT;
                    case INT64 -> Schema.Type.LONG;
                    case FLOAT32 -> Schema.Type.FLOAT;
                    case FLOAT64 -> Schema.Type.DOUBLE;
                    case STRING -> Schema.Type.STRING;
                    default -> throw new IllegalArgumentException("no Avro type for the column " + column);
                });
        return new Schema.Field(column.name(), column.list() ? Schema.createArray(value) : value);
    }

    private OpenGroup startRowGroup() {
        ColumnWriteStore store = PROPERTIES.newColumnWriteStore(file.schema(), file);
        RecordConsumer consumer =
                new ColumnIOFactory(false).getColumnIO(file.schema()).getRecordWriter(store);
        avro.prepareForWrite(consumer);
        return new OpenGroup(store, consumer);
    }

    /** Writes a value for each column: a number, a string, or a primitive array. Throws {@link DoesNotFit}. */
    public void write(Object[] values) throws IOException {
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            row.put(i, column.list() ? list(column, values[i]) : checked(column, values[i]));
        }
        if (group == null) {
            group = startRowGroup();
        }
        avro.write(row);
        countRow();
    }

    private List<Object> list(Column column, Object array) {
        int length = Array.getLength(array);
        budget.addValues(column.type(), length);
        List<Object> boxed = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            boxed.add(checked(column, Array.get(array, i)));
        }
        return boxed;
    }

    private static Object checked(Column column, Object value) {
        if (value instanceof Float number && number.isNaN()) {
            return Float.NaN;
        }
        if (column.type().isInteger() && !column.type().holds(((Number) value).longValue())) {
            throw new DoesNotFit(column, ((Number) value).longValue());
        }
        return value;
    }

    @Override
    void flushPages(int groupRows) {
        OpenGroup full = requireNonNull(group);
        group = null;
        full.consumer.flush();
        full.store.flush();
        full.store.close();
    }
}
