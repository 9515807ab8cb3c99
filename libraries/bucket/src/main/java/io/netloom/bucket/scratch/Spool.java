package io.netloom.bucket.scratch;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bytes that wait in a local file to be sent, since a request states their length first, and may be repeated. */
public final class Spool extends OutputStream {
    private final Path file = ProcessScratch.newPath();
    private final OutputStream out;
    private long size;
    private boolean closed;

    public Spool() throws IOException {
        try {
            out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16);
        } catch (IOException e) {
            throw ProcessScratch.cannotWrite(file, e);
        }
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value});
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        try {
            out.write(bytes, from, length);
            size += length;
        } catch (IOException e) {
            throw ProcessScratch.cannotWrite(file, e);
        }
    }

    public long size() {
        return size;
    }

    /** Ends the writing, and keeps the bytes. */
    @Override
    public void close() throws IOException {
        try {
            out.close();
            closed = true;
        } catch (IOException e) {
            throw ProcessScratch.cannotWrite(file, e);
        }
    }

    /** All the bytes, once it is closed. */
    public InputStream open() {
        if (!closed) {
            throw new IllegalStateException(file + " is not whole");
        }
        try {
            return new BufferedInputStream(Files.newInputStream(file), 1 << 16);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the scratch file " + file + " (" + e + ")", e);
        }
    }

    public void discard() {
        try {
            out.close();
        } catch (IOException ignored) {
            // The file is about to be deleted.
        }
        ProcessScratch.delete(file);
    }
}
