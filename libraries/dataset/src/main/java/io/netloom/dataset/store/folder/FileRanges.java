package io.netloom.dataset.store.folder;

import io.netloom.dataset.store.StoredFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** A local file, read by range. */
public final class FileRanges implements StoredFile {
    private final Path file;
    private final String version;
    private final FileChannel channel;

    public FileRanges(Path file) throws IOException {
        this.file = file;
        this.version = version(file);
        this.channel = FileChannel.open(file);
    }

    /** Text that changes whenever the file is written or replaced. */
    public static String version(Path file) throws IOException {
        BasicFileAttributes state = Files.readAttributes(file, BasicFileAttributes.class);
        return state.fileKey() + " " + state.size() + " " + state.lastModifiedTime();
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public boolean isUnchanged() throws IOException {
        return version.equals(version(file));
    }

    @Override
    public String address() {
        return file.toString();
    }

    @Override
    public long size() throws IOException {
        return channel.size();
    }

    @Override
    public int read(ByteBuffer into, long position) throws IOException {
        return channel.read(into, position);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
