package io.netloom.dataset.table;

import io.netloom.dataset.store.Sha256;
import java.io.IOException;
import java.io.OutputStream;
import java.security.MessageDigest;

/** Counts and hashes what passes through. Closing it leaves the stream below to its owner. */
final class MeasuredStream extends OutputStream {
    private final OutputStream out;
    private final MessageDigest digest = Sha256.start();
    private long bytes;

    MeasuredStream(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int value) throws IOException {
        out.write(value);
        digest.update((byte) value);
        bytes++;
    }

    @Override
    public void write(byte[] values, int from, int length) throws IOException {
        out.write(values, from, length);
        digest.update(values, from, length);
        bytes += length;
    }

    long bytes() {
        return bytes;
    }

    String sha256() {
        return Sha256.finish(digest);
    }
}
