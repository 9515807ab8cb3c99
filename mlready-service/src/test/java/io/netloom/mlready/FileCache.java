package io.netloom.mlready;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.mlready.build.BuildListener;
import io.netloom.mlready.build.CacheOutcome;
import io.netloom.mlready.store.CacheJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/** One cache that was built from other people's Parquet. */
record FileCache(CacheOutcome outcome) {

    static FileCache of(Path folder, String keys) throws Exception {
        var config = Files.writeString(folder.resolve("c.yaml"), "caches: [{name: c, " + keys + "}]");
        var outcome = ChosenCaches.build(new FolderLocation(folder), config, null, BuildListener.NONE)
                .get(0);
        if (outcome.failure() != null) {
            throw outcome.failure();
        }
        return new FileCache(outcome);
    }

    /** A table with the one feature {@code x}, and more keys. */
    static FileCache table(Path folder, String keys) throws Exception {
        return of(folder, "kind: table, objects: {o: [x]}, " + keys);
    }

    Path path() {
        return Path.of(outcome.path());
    }

    JsonNode json(String file) throws IOException {
        return CacheJson.parse(Files.readAllBytes(path().resolve(file)));
    }

    /** As in {@code test=1 train=2}. */
    String rows() throws IOException {
        return json("cache.json")
                .get("rows")
                .toString()
                .replaceAll("[{}\"]", "")
                .replace(':', '=')
                .replace(',', ' ');
    }

    /** The shift and scale of the only feature. */
    List<Double> parameters() throws IOException {
        var feature = json("norm_params.json").get("o").elements().next();
        return List.of(feature.get("shift").asDouble(), feature.get("scale").asDouble());
    }

    /** DuckDB's view of one of the cache's Parquet files. */
    List<String> select(String columns, String file) throws SQLException {
        return DuckDbFolder.query(
                path(),
                "select " + columns + " from read_parquet('@/" + file + ".parquet', hive_partitioning = false)");
    }

    String warnings() {
        return String.join("\n", outcome.warnings());
    }
}
