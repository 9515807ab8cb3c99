package io.netloom.mlready.stage;

import io.netloom.mlready.column.Block;
import io.netloom.mlready.column.Slot;
import java.io.IOException;
import java.util.Collection;

/** Staged samples of one split, in their order. */
public interface Samples {
    SampleSummary summary();

    /** Reads these columns of every sample. A block lacks those that are optional and were missing from its part. */
    void scan(Collection<Slot> slots, BlockReader reader) throws IOException;

    /** Takes one block after another. */
    @FunctionalInterface
    interface BlockReader {
        void accept(Block block) throws IOException;
    }
}
