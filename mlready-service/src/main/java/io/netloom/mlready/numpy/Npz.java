package io.netloom.mlready.numpy;

import io.netloom.mlready.scratch.ScratchFolder;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes named arrays as {@code numpy.savez} does: a zip file with no compression, which loads fastest. */
public final class Npz implements Closeable {
    /** Not midnight on 1 January 1980, for which Java adds a second time in the machine's zone. */
    private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ZipOutputStream zip;
    private final Path scratch;

    /** Puts an array's values. */
    @FunctionalInterface
    public interface Content {
        void put(Npy array) throws IOException;
    }

    /** It closes the stream. */
    public Npz(OutputStream out, ScratchFolder scratch) {
        this.zip = new ZipOutputStream(new BufferedOutputStream(out));
        this.scratch = scratch.path().resolve("array");
    }

    /** The array goes through a file, because a zip entry states its checksum before its content. */
    public void add(String name, String type, Content content, long... shape) throws IOException {
        var array = new Npy(Files.newOutputStream(scratch), type, shape);
        try (array) {
            content.put(array);
        }
        byte[] header = array.header();
        var checksum = new CRC32();
        checksum.update(header);
        var entry = new ZipEntry(name + ".npy");
        entry.setMethod(ZipEntry.STORED);
        entry.setTimeLocal(NO_TIME);
        entry.setSize(header.length
                + Files.copy(scratch, new CheckedOutputStream(OutputStream.nullOutputStream(), checksum)));
        entry.setCrc(checksum.getValue());
        zip.putNextEntry(entry);
        zip.write(header);
        Files.copy(scratch, zip);
        zip.closeEntry();
        Files.delete(scratch);
    }

    public void addStrings(String name, List<String> strings) throws IOException {
        int width = strings.stream()
                .mapToInt(it -> it.codePointCount(0, it.length()))
                .reduce(1, Math::max);
        add(
                name,
                "<U" + width,
                array -> {
                    for (var string : strings) {
                        array.put(string, width);
                    }
                },
                strings.size());
    }

    public void addDoubles(String name, double[] values) throws IOException {
        add(
                name,
                Npy.FLOAT64,
                array -> {
                    for (double value : values) {
                        array.putDouble(value);
                    }
                },
                values.length);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
