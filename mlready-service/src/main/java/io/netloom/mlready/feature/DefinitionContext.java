package io.netloom.mlready.feature;

import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.source.shard.DatasetTables;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.RowOrder;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Cell;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What reading any part of a definition may need to know of the rest.
 *
 * @param origin null for other people's Parquet
 * @param optional the objects and kept columns that may be missing
 */
public record DefinitionContext(@Nullable Origin origin, Set<String> optional) {

    /** A dataset's sweep, and the table whose rows are the samples. */
    public record Origin(DatasetTables tables, TableSpec table) {
        public Sweep sweep() {
            return tables.sweep();
        }

        /** The router, and the columns of {@code episodes} whose values the sweep lists. */
        public static List<String> factors() {
            var factors = new ArrayList<>(Cell.FACTORS);
            factors.add("router");
            return factors;
        }

        /** In the sweep's order. They do not depend on which shards are there. */
        public List<String> valuesOf(String factor) {
            var plan = sweep().plan();
            return factor.equals("router")
                    ? sweep().routers()
                    : IntStream.range(0, plan.cells())
                            .mapToObj(cell -> plan.cell(cell).value(factor))
                            .distinct()
                            .toList();
        }
    }

    /** Refuses {@code user} if the source is not a dataset. */
    public Origin dataset(Node user) {
        if (origin == null) {
            throw user.error("this works only with `from`, on a netloom dataset, not with `source`");
        }
        return origin;
    }

    /** Refuses {@code user} unless the samples have every step. Returns how many steps there are. */
    public int steps(Node user) {
        var table = dataset(user).table();
        if (!table.keys().contains(ColumnSpec.STEP)
                || !List.of(RowOrder.COMPLETE, RowOrder.TRACKED_FLOWS).contains(table.order())) {
            throw user.error("this needs a row at every step, but " + table.id() + " has one per " + table.oneRowPer());
        }
        return dataset(user).sweep().steps();
    }

    /** The first step that a sample may have: the one after the warm-up. */
    public int firstStep() {
        return origin == null || !origin.table().keys().contains(ColumnSpec.STEP)
                ? 0
                : origin.sweep().warmupSteps();
    }

    /** Adds an object or kept column to a sample, or leaves it out if it is optional and its source is missing. */
    public void unlessMissing(String name, Runnable add) {
        try {
            add.run();
        } catch (BadInput e) {
            if (!(optional.contains(name) && e.getCause() instanceof Unusable cause && cause.isMissing())) {
                throw e;
            }
        }
    }
}
