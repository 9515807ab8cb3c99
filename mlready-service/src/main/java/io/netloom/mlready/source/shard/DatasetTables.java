package io.netloom.mlready.source.shard;

import io.netloom.dataset.Dataset;
import io.netloom.mlready.column.Unusable;
import io.netloom.model.table.TableSpec;
import io.netloom.sweep.Sweep;
import java.util.List;
import java.util.Optional;

/** A sweep with the tables and columns that its dataset has, or will have. */
public record DatasetTables(Sweep sweep, List<TableSpec> all) {
    public static DatasetTables planned(Sweep sweep) {
        return new DatasetTables(sweep, sweep.tables());
    }

    public static DatasetTables of(Dataset dataset) {
        return new DatasetTables(dataset.sweep(), dataset.tables());
    }

    Optional<TableSpec> find(String name) {
        return all.stream().filter(table -> table.is(name)).findFirst();
    }

    /** Throws {@link Unusable} if there is no such table. */
    public TableSpec named(String name) {
        return find(name)
                .orElseThrow(() -> Unusable.unknown(
                        "table", name, all.stream().map(TableSpec::id).toList()));
    }
}
