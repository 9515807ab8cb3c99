package io.netloom.dataset.store;

import java.util.Optional;

/** The small files of a dataset, which are read whole, by their {@link DatasetKeys}. */
public interface WholeFiles {
    String address(String key);

    /** Empty if the file is not there. */
    Optional<byte[]> read(String key);
}
