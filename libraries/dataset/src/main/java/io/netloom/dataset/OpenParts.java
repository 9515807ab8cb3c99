package io.netloom.dataset;

import io.netloom.dataset.parquet.ParquetOutput;
import io.netloom.dataset.parquet.RowOutput;
import io.netloom.dataset.parquet.RowWiseOutput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The open files of a shard. Each is hashed as it is written, so committing reads nothing back. */
final class OpenParts {
    private final Map<Table, PartStream> streams = new EnumMap<>(Table.class);
    private final Map<Table, RowOutput> outputs = new EnumMap<>(Table.class);

    ParquetOutput columnWise(StagingFolder staging, Table table) throws IOException {
        ParquetOutput output = new ParquetOutput(open(staging, table), table.columns());
        outputs.put(table, output);
        return output;
    }

    RowWiseOutput rowWise(StagingFolder staging, Table table) throws IOException {
        RowWiseOutput output = new RowWiseOutput(open(staging, table), table.columns());
        outputs.put(table, output);
        return output;
    }

    private OutputStream open(StagingFolder staging, Table table) throws IOException {
        FileChannel channel = FileChannel.open(
                Publication.staged(staging, table), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        PartStream stream = new PartStream(channel, Disk.sha256());
        streams.put(table, stream);
        return stream;
    }

    /** Ends every file and forces it to disk. */
    List<Commit.Part> finish() throws IOException {
        List<Commit.Part> parts = new ArrayList<>();
        for (Map.Entry<Table, RowOutput> entry : outputs.entrySet()) {
            entry.getValue().close();
            PartStream stream = Objects.requireNonNull(streams.get(entry.getKey()));
            stream.channel.force(true);
            String sha256 = HexFormat.of().formatHex(stream.getMessageDigest().digest());
            parts.add(new Commit.Part(entry.getKey(), entry.getValue().rows(), stream.channel.size(), sha256));
            stream.channel.close();
        }
        return List.copyOf(parts);
    }

    void abandon() {
        for (Map.Entry<Table, PartStream> entry : streams.entrySet()) {
            try (FileChannel channel = entry.getValue().channel) {
                RowOutput output = outputs.remove(entry.getKey());
                if (output != null) {
                    output.abandon();
                }
            } catch (IOException ignored) {
                // The file is about to be deleted.
            }
        }
    }

    private static final class PartStream extends DigestOutputStream {
        private final FileChannel channel;

        PartStream(FileChannel channel, MessageDigest digest) {
            super(new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16), digest);
            this.channel = channel;
        }

        /** The footer has flushed it, and the channel is still to be forced. */
        @Override
        public void close() {}
    }
}
