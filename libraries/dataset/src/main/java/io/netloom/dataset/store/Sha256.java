package io.netloom.dataset.store;

import io.netloom.dataset.parquet.RangeReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The hash of commits, fingerprints and cards, in hexadecimal. */
public final class Sha256 {
    private Sha256() {}

    public static MessageDigest start() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    public static String finish(MessageDigest digest) {
        return HexFormat.of().formatHex(digest.digest());
    }

    public static String of(RangeReader file) throws IOException {
        return of(file, OutputStream.nullOutputStream());
    }

    /** Also writes the file to {@code copy}. */
    public static String of(RangeReader file, OutputStream copy) throws IOException {
        MessageDigest digest = start();
        ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
        for (long at = 0; file.read(buffer.clear(), at) >= 0; at += buffer.limit()) {
            copy.write(buffer.array(), 0, buffer.position());
            digest.update(buffer.flip());
        }
        return finish(digest);
    }
}
