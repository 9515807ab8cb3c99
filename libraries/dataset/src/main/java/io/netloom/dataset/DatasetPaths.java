package io.netloom.dataset;

import java.nio.file.Path;
import java.util.Locale;

/** Where things are in a dataset's folder. */
record DatasetPaths(Path out) {

    Path data() {
        return out.resolve("data");
    }

    Path table(Table table) {
        return data().resolve(table.id());
    }

    Path part(Table table, int shard) {
        return table(table).resolve(stem(shard) + ".parquet");
    }

    Path commits() {
        return data().resolve("_commits");
    }

    Path commit(int shard) {
        return commits().resolve(stem(shard) + ".json");
    }

    Path claim() {
        return commits().resolve("sweep.json");
    }

    Path staging() {
        return data().resolve("_staging");
    }

    Path manifest() {
        return data().resolve("manifest.json");
    }

    Path lock() {
        return data().resolve(".lock");
    }

    static String stem(int shard) {
        return String.format(Locale.ROOT, "part-%05d", shard);
    }
}
