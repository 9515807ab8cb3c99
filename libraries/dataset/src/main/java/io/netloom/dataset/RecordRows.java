package io.netloom.dataset;

import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.RowWiseOutput;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes records as the rows of a small table. A column takes the record's component of the same name. */
final class RecordRows<R extends Record> {
    private final RowWiseOutput output;
    private final @Nullable Method[] accessors;
    private final Object[] row;

    /** {@code others} names the columns that the record lacks, in the table's order. */
    RecordRows(RowWiseOutput output, Table table, Class<R> type, String... others) {
        this.output = output;
        List<String> names = table.columns().stream().map(Column::name).toList();
        accessors = new Method[names.size()];
        row = new Object[names.size()];
        for (RecordComponent component : type.getRecordComponents()) {
            for (int i = 0; i < accessors.length; i++) {
                if (names.get(i).replace("_", "").equalsIgnoreCase(component.getName())) {
                    accessors[i] = component.getAccessor();
                }
            }
        }
        List<String> lacking = names.stream()
                .filter(name -> accessors[names.indexOf(name)] == null)
                .toList();
        if (!lacking.equals(Arrays.asList(others))) {
            throw new IllegalArgumentException(type.getSimpleName() + " lacks the columns " + lacking);
        }
    }

    void add(R record, Object... others) throws IOException {
        int next = 0;
        try {
            for (int i = 0; i < row.length; i++) {
                Method accessor = accessors[i];
                row[i] = accessor == null ? others[next++] : accessor.invoke(record);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        output.write(row);
    }
}
