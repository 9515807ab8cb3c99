package io.netloom.mlready.source.shard;

import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.StoredFile;
import io.netloom.dataset.store.StoredFiles;
import io.netloom.mlready.source.Digests;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A shard's parts, each of which is opened when it is first asked for. */
final class OpenParts implements Closeable {
    private final StoredFiles store;
    private final int shard;
    private final Map<String, StoredFile> byTable = new HashMap<>();

    OpenParts(StoredFiles store, int shard) {
        this.store = store;
        this.shard = shard;
    }

    StoredFile open(String table) throws IOException {
        var file = byTable.get(table);
        if (file == null) {
            file = store.open(DatasetKeys.part(table, shard));
            byTable.put(table, file);
        }
        return file;
    }

    String hash(List<String> tables, Digests digests) throws IOException {
        var hashes = new ArrayList<String>();
        for (var table : tables) {
            hashes.add(digests.of(open(table)));
        }
        return Digests.of(hashes);
    }

    boolean areUnchanged() throws IOException {
        for (var file : byTable.values()) {
            if (!file.isUnchanged()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        for (var file : byTable.values()) {
            file.close();
        }
    }
}
