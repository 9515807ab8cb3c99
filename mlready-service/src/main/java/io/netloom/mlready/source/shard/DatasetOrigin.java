package io.netloom.mlready.source.shard;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.Table;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.source.CacheSource;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.source.SourcePart;
import io.netloom.sweep.Sweep;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;

/** A definition's {@code from}. */
public final class DatasetOrigin {
    private DatasetOrigin() {}

    /** One of the tables that this sweep makes. */
    public static Table table(String name, Sweep sweep) {
        var tables = Table.of(sweep);
        return Table.named(name)
                .filter(tables::contains)
                .orElseThrow(() -> Unusable.unknown(
                        "table", name, tables.stream().map(Table::id).toList()));
    }

    /** Hands {@code sampler} a frame with every column and no rows, and returns the tables that it read. */
    public static Set<Table> rehearse(Sweep sweep, Table base, Consumer<RowBatch> sampler) {
        var tables = new ShardTables(sweep, base, 0, table -> null);
        sampler.accept(new ShardBatch(tables, new long[0], 0));
        var used = EnumSet.of(base, Table.EPISODES);
        used.addAll(tables.used());
        return used;
    }

    /**
     * The committed shards.
     *
     * @param used the tables whose content decides a shard's hash
     * @param trusting whether to take hashes from the commits, which saves reading a shard that is not due
     */
    public static CacheSource open(Dataset dataset, Table base, Set<Table> used, boolean trusting, Digests digests) {
        var parts = dataset.commits().stream()
                .<SourcePart>map(commit -> new ShardPart(dataset, commit, base, used, trusting, digests))
                .toList();
        return new CacheSource(
                dataset.sweep().identity(),
                parts,
                parts.size() == dataset.sweep().plan().shards());
    }
}
