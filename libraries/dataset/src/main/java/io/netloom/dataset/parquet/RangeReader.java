package io.netloom.dataset.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** A stored file that can be read at any place. Threads may share one. */
public interface RangeReader extends Closeable {
    /** What messages call the file. */
    String address();

    long size() throws IOException;

    /** Reads some bytes, and returns how many: -1 at the end. */
    int read(ByteBuffer into, long position) throws IOException;
}
