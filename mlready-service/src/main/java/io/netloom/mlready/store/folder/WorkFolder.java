package io.netloom.mlready.store.folder;

import java.nio.file.Path;
import java.util.Set;

/** Holds all that unfinished work leaves in an {@code mlready} folder, and is gone when there is none. */
record WorkFolder(Path path) {
    private static final String BUILDERS = "builders";
    private static final String STAGED = "staged";

    /** The names that a folder's builders put here. */
    static final Set<String> ENTRIES = Set.of(BUILDERS, STAGED);

    static WorkFolder in(Path mlready) {
        return new WorkFolder(mlready.resolve(".work"));
    }

    /** Holds each {@link BuilderFolder}. */
    Path builders() {
        return path.resolve(BUILDERS);
    }

    /** Holds, by cache, the shards that were decoded for later generations. */
    Path staged() {
        return path.resolve(STAGED);
    }
}
