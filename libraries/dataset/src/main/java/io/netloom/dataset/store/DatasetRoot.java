package io.netloom.dataset.store;

import io.netloom.schemas.SharedOutput;
import io.netloom.schemas.avro.Unreadable;
import java.io.IOException;
import java.time.Duration;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Where the services keep their datasets: each under its name, or just one. */
public interface DatasetRoot extends SharedOutput {
    /** The store for a name that came from a topic. Throws {@link Unreadable} if no dataset here can have it. */
    DatasetStore dataset(String name);

    /** The stores that a sweep has claimed, by name. */
    SortedMap<String, DatasetStore> datasets() throws IOException;

    /** Whether sweeps of any name have a place here. */
    boolean takesAny();

    /** How long a watcher should rest between two looks at all datasets. */
    default Duration restBetweenLooks() {
        return Duration.ZERO;
    }

    /** Throws {@link Unreadable} unless the name is a plain one, and is {@code only} if that is given. */
    static void checkName(String name, @Nullable String only) {
        if (!name.matches("[\\p{L}\\p{N}_-]+") || (only != null && !only.equals(name))) {
            throw new Unreadable("\"" + name + "\" is not the name of a dataset here");
        }
    }
}
