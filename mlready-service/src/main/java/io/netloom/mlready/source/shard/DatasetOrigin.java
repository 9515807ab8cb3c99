package io.netloom.mlready.source.shard;

import io.netloom.dataset.Dataset;
import io.netloom.mlready.source.CacheSource;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.source.SourcePart;
import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import java.util.List;
import java.util.function.Consumer;

/** A definition's {@code from}. */
public final class DatasetOrigin {
    private DatasetOrigin() {}

    /** Hands {@code sampler} a batch with every column and no rows, and returns the tables that it read, in order. */
    public static List<String> rehearse(DatasetTables dataset, TableSpec base, Consumer<RowBatch> sampler) {
        var tables = new ShardTables(dataset, base, 0, table -> null);
        sampler.accept(new ShardBatch(tables, new long[0], 0));
        return dataset.all().stream()
                .map(TableSpec::id)
                .filter(id -> base.is(id)
                        || id.equals(TableNames.EPISODES)
                        || tables.used().contains(id))
                .toList();
    }

    /** A batch with every column and no rows. */
    public static RowBatch noRows(DatasetTables dataset, TableSpec base) {
        return new ShardBatch(new ShardTables(dataset, base, 0, table -> null), new long[0], 0);
    }

    /**
     * The committed shards.
     *
     * @param used the tables whose content decides a shard's hash
     * @param trusting whether to take hashes from the commits, which saves reading a shard that is not due
     */
    public static CacheSource open(
            Dataset dataset,
            TableSpec base,
            List<String> used,
            boolean trusting,
            Digests digests,
            List<String> warnings) {
        var parts = dataset.commits().stream()
                .<SourcePart>map(commit -> new ShardPart(dataset, commit, base, used, trusting, digests))
                .toList();
        return new CacheSource(
                dataset.sweep().identity(),
                parts,
                parts.size() == dataset.sweep().plan().shards(),
                warnings);
    }
}
