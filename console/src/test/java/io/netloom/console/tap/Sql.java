package io.netloom.console.tap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NumericNode;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;

/** A dataset as DuckDB reads it, which owes nothing to netloom's own reader. */
public record Sql(Path dataset) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Each row as a JSON object, with null for NaN. {@code $name} in the query stands for that table. */
    public List<JsonNode> rows(String query) throws SQLException, IOException {
        String from = "'" + Matcher.quoteReplacement(dataset.resolve("data").toString()) + "/$1/*.parquet'";
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute("set autoinstall_known_extensions = false");
            ResultSet result = statement.executeQuery(
                    "select to_json(t)::varchar from (" + query.replaceAll("\\$(\\w+)", from) + ") t");
            List<JsonNode> rows = new ArrayList<>();
            while (result.next()) {
                rows.add(json(result.getString(1).replace("NaN", "null")));
            }
            return rows;
        }
    }

    /** Parses JSON with every fraction as a float32, so that its short and its widened spellings are equal. */
    public static JsonNode json(String text) throws IOException {
        var nodes = new JsonNodeFactory() {
            @Override
            public NumericNode numberNode(double value) {
                return numberNode((float) value);
            }
        };
        return JSON.reader(nodes).readTree(text);
    }
}
