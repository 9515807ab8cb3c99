package io.netloom.mlready.source.shard;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.Commit;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.SourcePart;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.util.List;

/** A committed shard. If {@code trusting}, its hash is its commit's, and is held against its files when they are read. */
record ShardPart(Dataset dataset, Commit commit, TableSpec base, List<String> used, boolean trusting, Digests digests)
        implements SourcePart {

    @Override
    public String name() {
        return Integer.toString(commit.shard());
    }

    @Override
    public String hash() throws IOException {
        return trusting
                ? Digests.of(
                        used.stream().map(table -> commit.part(table).sha256()).toList())
                : hashOfFiles();
    }

    /** A file is opened once, to be hashed and then read, which spares a bucket's reader a second download. */
    @Override
    public void read(BatchReader reader) throws IOException {
        var expected = hash();
        try (var files = new OpenParts(dataset.store(), commit.shard())) {
            verify(files.hash(used, digests), expected);
            try (var tables = new ShardTables(DatasetTables.of(dataset), base, commit.firstEpisode(), files::open)) {
                for (long[] keys = tables.nextBatch(); keys.length > 0; keys = tables.nextBatch()) {
                    var batch = new ShardBatch(tables, keys, 0);
                    reader.accept(
                            batch.select(new int[1])
                                    .column("episodes.split", "")
                                    .text(0),
                            batch);
                }
            }
            if (!files.areUnchanged()) {
                verify(hashOfFiles(), expected);
            }
        }
    }

    private void verify(String found, String expected) {
        if (!found.equals(expected)) {
            throw new BadInput(
                    "the files of shard " + name() + " in " + dataset.store().address()
                            + " are not those of its commit. Run `netloom verify --repair`, and then the sweep again");
        }
    }

    private String hashOfFiles() throws IOException {
        try (var files = new OpenParts(dataset.store(), commit.shard())) {
            return files.hash(used, digests);
        }
    }
}
