package io.netloom.mlready.store.folder;

import java.io.IOException;
import java.nio.file.Path;

/** Makes a symbolic link, or fails as a file system without them does. */
@FunctionalInterface
interface LinkMaker {
    Path link(Path link, Path target) throws IOException;
}
