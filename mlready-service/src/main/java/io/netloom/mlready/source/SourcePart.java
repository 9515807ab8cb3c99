package io.netloom.mlready.source;

import java.io.IOException;

/** A shard, an input file, or a set of files that have the same rows. */
public interface SourcePart {
    /** A shard's number, or a path relative to the source's folder. */
    String name();

    /** Changes whenever the content does. */
    String hash() throws IOException;

    /** Hands over all rows in order. Fails if the content is not that of {@link #hash()}. */
    void read(BatchReader reader) throws IOException;

    /** Takes rows of one split. The batch is valid only during the call. */
    @FunctionalInterface
    interface BatchReader {
        void accept(String split, RowBatch rows) throws IOException;
    }
}
