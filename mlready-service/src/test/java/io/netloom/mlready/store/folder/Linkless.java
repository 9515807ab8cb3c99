package io.netloom.mlready.store.folder;

import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** A folder of caches where links are refused, as Windows refuses them to most users. */
public final class Linkless {
    private Linkless() {}

    public static FolderCacheStore in(Path parent) {
        return new FolderCacheStore(parent.toString(), (link, target) -> {
            throw new FileSystemException(link.toString(), null, "A required privilege is not held by the client");
        });
    }
}
