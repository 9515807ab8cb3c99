package io.netloom.dataset.store;

import io.netloom.schemas.SharedOutput;
import io.netloom.schemas.avro.Unreadable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Where the services keep their datasets: each under its name, or just one. */
public interface DatasetRoot extends SharedOutput {
    /** The store for a name that came from a topic. Throws {@link Unreadable} if no dataset here can have it. */
    DatasetStore dataset(String name);

    /** The stores that {@link #holdsDataset hold a dataset}, by name. */
    SortedMap<String, DatasetStore> datasets() throws IOException;

    /** Whether sweeps of any name have a place here. */
    boolean takesAny();

    /** How long a watcher should rest between two looks at all datasets. */
    default Duration restBetweenLooks() {
        return Duration.ZERO;
    }

    /** A dataset whose claim is lost or cannot be read counts too, so that its user hears what is wrong with it. */
    static boolean holdsDataset(String name, DatasetStore store) {
        try {
            return store.version(DatasetKeys.CLAIM).isPresent()
                    || store.version(DatasetKeys.MANIFEST).isPresent();
        } catch (UncheckedIOException e) {
            // A volume's lost+found cannot be read either.
            return isPlain(name);
        }
    }

    private static boolean isPlain(String name) {
        return name.matches("[\\p{L}\\p{N}_-]+");
    }

    /** Throws {@link Unreadable} unless the name is a plain one, and is {@code only} if that is given. */
    static void checkName(String name, @Nullable String only) {
        if (!isPlain(name) || (only != null && !only.equals(name))) {
            throw new Unreadable("\"" + name + "\" is not the name of a dataset here");
        }
    }
}
