package io.netloom.dataset.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.Engine;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.NotServed;
import io.netloom.sweep.Sweep;
import java.util.ArrayList;
import java.util.List;

/**
 * The tables and columns that a dataset was made with, as its claim lists them: {@code {"episodes": {"episode_id":
 * "int32", ...}, ...}}. The dataset is verified, resumed and grown by that list, whatever its engine has gained since.
 */
final class ClaimedTables {
    private static final JsonNode FORMAT_1 =
            DatasetJson.parse(DatasetJson.resource(ClaimedTables.class, "format-1.json"));

    private ClaimedTables() {}

    static ObjectNode list(List<TableSpec> tables) {
        ObjectNode json = DatasetJson.MAPPER.createObjectNode();
        for (TableSpec table : tables) {
            ObjectNode columns = json.putObject(table.id());
            table.columns().forEach(column -> columns.put(column.name(), column.typeName()));
        }
        return json;
    }

    /** What a dataset of this sweep has if its claim lists nothing. */
    static ObjectNode ofFormat1(Sweep sweep) {
        return FORMAT_1.<ObjectNode>deepCopy()
                .retain(sweep.tables().stream().map(TableSpec::id).toList());
    }

    /** The engine's specs, cut down to the list. Throws {@link NotServed} if it has more than the engine knows. */
    static List<TableSpec> resolve(JsonNode list, Engine engine) {
        List<TableSpec> tables = new ArrayList<>();
        list.forEachEntry((id, columns) -> {
            TableSpec known = engine.tables().stream()
                    .filter(table -> table.is(id))
                    .findFirst()
                    .orElseThrow(() -> unknown("table " + id));
            tables.add(known.keeping(columns.propertyStream()
                    .map(column ->
                            resolve(known, column.getKey(), column.getValue().asText()))
                    .toList()));
        });
        if (tables.isEmpty() || !tables.get(0).is(TableNames.EPISODES)) {
            throw new IllegalArgumentException("the tables do not begin with " + TableNames.EPISODES);
        }
        return List.copyOf(tables);
    }

    private static ColumnSpec resolve(TableSpec table, String name, String type) {
        return table.column(name)
                .filter(column -> column.typeName().equals(type))
                .orElseThrow(() -> unknown("column " + table.id() + "." + name + " " + type));
    }

    private static NotServed unknown(String what) {
        return new NotServed("it has the " + what + ", which this netloom does not know");
    }
}
