package io.netloom.mlready.kind;

import io.netloom.mlready.column.Block;
import io.netloom.mlready.feature.FeatureGroup;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.stage.SampleSummary;
import io.netloom.mlready.stage.Split;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** One cache's layout. Everything else, from reading to publishing, is the same for every kind. */
public interface CacheKind {
    /** The objects whose features are normalised. */
    List<FeatureGroup> objects();

    /** Only samples that are at least this many steps from their episode's end have a target. */
    default int ahead() {
        return 0;
    }

    /** The seed with which each chunk's samples are shuffled. */
    default OptionalLong shuffle() {
        return OptionalLong.empty();
    }

    /** The rows at which a new block must start, where samples are far larger than the rows that they come from. */
    default int[] cuts(RowBatch rows) {
        return new int[0];
    }

    /** Adds the raw columns of these rows to the block. With no rows, this checks the definition. */
    void sample(RowBatch rows, Block block);

    void write(Split split, GenerationOutput output) throws IOException;

    /**
     * The columns of each array, by the name that a reader loads it under.
     *
     * @param samples any of the cache's samples
     * @param files those of the generation
     */
    Map<String, ArrayNames> arrays(SampleSummary samples, Set<String> files);

    /** What samples of such rows will take. */
    Footprint footprint(PlannedRows rows);

    /** What this writes that the first release did not write for the same definition, whose cache is then stale. */
    default List<String> additions() {
        return List.of();
    }

    /** Writes what belongs to no split. */
    default void finish(GenerationOutput output) throws IOException {}
}
