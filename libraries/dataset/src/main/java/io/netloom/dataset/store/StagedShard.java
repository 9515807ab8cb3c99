package io.netloom.dataset.store;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** A shard that is being written. For one thread. Closing it discards whatever is not committed. */
public interface StagedShard extends AutoCloseable {
    /** The stream for a table's part. The shard closes it. */
    OutputStream newPart(String table) throws IOException;

    /** Makes the parts visible, and then the commit. Returns the one that stands, which is another writer's if that came first. */
    Commit commit(Commit commit) throws IOException;

    /** A failure of this shard or its streams, as a message that names the place. */
    UncheckedIOException explain(IOException failure);

    @Override
    void close();
}
