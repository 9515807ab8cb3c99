package io.netloom.mlready;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** DuckDB, as a second reader and as another writer. In a statement, {@code @} stands for a folder. */
final class DuckDbFolder {
    private DuckDbFolder() {}

    /** Each row's values as text, joined by a space. */
    static List<String> query(Path folder, String sql) throws SQLException {
        var rows = new ArrayList<String>();
        try (var db = DriverManager.getConnection("jdbc:duckdb:");
                var statement = db.createStatement()) {
            if (statement.execute(sql.replace("@", folder.toString()))) {
                var result = statement.getResultSet();
                while (result.next()) {
                    var row = new ArrayList<String>();
                    for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                        row.add(String.valueOf(result.getString(i)));
                    }
                    rows.add(String.join(" ", row));
                }
            }
        }
        return rows;
    }

    static double[] numbers(Path folder, String sql) throws SQLException {
        return query(folder, sql).stream()
                .flatMap(row -> Arrays.stream(row.split(" ", -1)))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    static void write(Path folder, String file, String select) throws IOException, SQLException {
        Files.createDirectories(folder.resolve(file).getParent());
        query(folder, "copy (" + select + ") to '@/" + file + "' (format parquet)");
    }
}
