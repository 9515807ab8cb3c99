package io.netloom.dataset.parquet;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import java.io.IOException;
import org.apache.parquet.bytes.BytesInput;

/** Compresses a file's pages with one zstd context and two reused buffers. */
final class PageCompressor implements AutoCloseable {
    private static final int LEVEL = 1;

    private final ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(LEVEL);
    private final Bytes plain = new Bytes();
    private final Bytes packed = new Bytes();

    /** The result is valid until the next call. */
    Bytes compress(BytesInput page) throws IOException {
        plain.size = 0;
        page.writeAllTo(plain);
        packed.size = 0;
        byte[] into = packed.reserve(Math.toIntExact(Zstd.compressBound(plain.size)));
        packed.size = zstd.compressByteArray(into, 0, into.length, plain.array, 0, plain.size);
        return packed;
    }

    @Override
    public void close() {
        zstd.close();
    }
}
