package io.netloom.dataset.parquet;

import io.netloom.dataset.store.folder.FileRanges;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A column's rows as plain objects: doubles, strings, nulls and lists of them. */
final class PlainRows {
    private PlainRows() {}

    static List<Object> of(Path file, String name) throws IOException {
        List<Object> rows = new ArrayList<>();
        try (ParquetInput input = ParquetInput.open(new FileRanges(file))) {
            for (int group = 0; group < input.rowGroups(); group++) {
                ColumnValues values = input.read(group, name);
                for (int row = 0; row < values.rows(); row++) {
                    List<Object> list = new ArrayList<>();
                    for (int i = values.start(row); i < values.end(row); i++) {
                        list.add(value(values, i));
                    }
                    rows.add(values.isNullRow(row) ? null : values.column().list() ? list : list.get(0));
                }
            }
        }
        return rows;
    }

    private static Object value(ColumnValues values, int i) {
        if (values.isNull(i)) {
            return null;
        }
        return values.column().type().isNumeric() ? (Object) values.getDouble(i) : values.getString(i);
    }
}
