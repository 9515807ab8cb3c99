package io.netloom.dataset.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;

/** A dataset's files, by their {@link DatasetKeys}. A store that fails gives an {@link UncheckedIOException} that names the place. */
public interface StoredFiles extends WholeFiles {
    /** Where the dataset is, as its user gave it. */
    String address();

    /** Throws {@link NoSuchFileException} if the file is not there. */
    StoredFile open(String key) throws IOException;

    /** Text that changes whenever the file does. Empty if it is not there. */
    Optional<String> version(String key);

    /** False where a file that is replaced within one tick of a clock may keep its version. */
    default boolean hasExactVersions() {
        return false;
    }
}
