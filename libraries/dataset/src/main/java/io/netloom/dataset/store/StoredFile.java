package io.netloom.dataset.store;

import io.netloom.dataset.parquet.RangeReader;
import java.io.IOException;

/** A file of a store, open for reading. */
public interface StoredFile extends RangeReader {
    /** As {@link StoredFiles#version} gave it when the file was opened, or just before. */
    String version();

    /** Whether all that has been read is known to be of that version. */
    boolean isUnchanged() throws IOException;
}
