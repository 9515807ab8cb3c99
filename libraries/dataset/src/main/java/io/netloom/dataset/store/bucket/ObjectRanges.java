package io.netloom.dataset.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.FetchedObject;
import io.netloom.bucket.StoreFailure;
import io.netloom.bucket.StoredObject;
import io.netloom.dataset.store.StoredFile;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * An object, read in blocks of which the latest are kept. A Parquet reader takes small pieces from all columns of a row
 * group in turn, and a request for each would cost more than the bytes.
 */
public final class ObjectRanges implements StoredFile {
    private static final int BLOCK_BYTES = 1 << 20;

    /** More than a row group has before it is compressed. */
    private static final int BLOCKS_KEPT = 24;

    private final Bucket bucket;
    private final StoredObject object;

    /** They give way when memory is short. */
    private final Map<Long, SoftReference<byte[]>> blocks = new LinkedHashMap<>(16, 0.75f, true);

    /** Fetches the first block, which is all of most objects. Throws {@link NoSuchFileException} if there is none. */
    public ObjectRanges(Bucket bucket, String name) throws NoSuchFileException {
        this.bucket = bucket;
        FetchedObject first =
                bucket.get(name, 0, BLOCK_BYTES).orElseThrow(() -> new NoSuchFileException(bucket.address(name)));
        object = first.object();
        blocks.put(0L, new SoftReference<>(first.bytes()));
    }

    @Override
    public String address() {
        return bucket.address(object.name());
    }

    @Override
    public long size() {
        return object.size();
    }

    @Override
    public String version() {
        return object.etag();
    }

    /** A block of another version fails its read. */
    @Override
    public boolean isUnchanged() {
        return true;
    }

    @Override
    public int read(ByteBuffer into, long position) {
        if (position >= object.size()) {
            return -1;
        }
        byte[] block = block(position / BLOCK_BYTES);
        int from = (int) (position % BLOCK_BYTES);
        int count = Math.min(into.remaining(), block.length - from);
        into.put(block, from, count);
        return count;
    }

    private synchronized byte[] block(long index) {
        SoftReference<byte[]> kept = blocks.get(index);
        byte[] block = kept == null ? null : kept.get();
        if (block == null) {
            block = bucket.get(object.name(), index * BLOCK_BYTES, BLOCK_BYTES)
                    .filter(fetched -> fetched.object().equals(object))
                    .orElseThrow(() -> new StoreFailure(address() + ": was replaced or deleted while it was read"))
                    .bytes();
            blocks.put(index, new SoftReference<>(block));
            if (blocks.size() > BLOCKS_KEPT) {
                blocks.remove(blocks.keySet().iterator().next());
            }
        }
        return block;
    }

    @Override
    public synchronized void close() {
        blocks.clear();
    }
}
