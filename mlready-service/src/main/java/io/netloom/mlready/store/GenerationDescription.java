package io.netloom.mlready.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.CacheState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A generation's {@code cache.json}.
 *
 * @param hash of the definition and of the content of the shards covered
 * @param shards their numbers, or for other people's Parquet their paths
 * @param rows samples by split
 * @param files the size of each other file of the generation
 */
public record GenerationDescription(
        @JsonProperty("cache_version") int version,
        String name,
        String kind,
        JsonNode definition,
        String hash,
        List<Object> shards,
        SortedMap<String, Long> rows,
        boolean complete,
        List<String> warnings,
        SortedMap<String, Long> files) {

    /** Rises when the same definition and source would give other files, or when staged samples change their format. */
    public static final int VERSION = 1;

    public static final String FILE = "cache.json";

    /** Empty if there is no generation here, or a damaged one. One that a later release made is a {@link BadInput}. */
    public static Optional<GenerationDescription> read(Path generation) throws IOException {
        try {
            var json = CacheJson.read(generation.resolve(FILE));
            int version = json.path("cache_version").asInt();
            if (version > VERSION) {
                throw new BadInput(generation + " has cache_version " + version + ", and this release knows up to "
                        + VERSION + ". Use a newer netloom, or delete the cache");
            }
            return version == VERSION
                    ? Optional.of(CacheJson.convert(json, GenerationDescription.class))
                    : Optional.empty();
        } catch (NoSuchFileException | JsonProcessingException e) {
            return Optional.empty();
        }
    }

    /** The sizes of the files in a folder and below it, by relative path. */
    public static SortedMap<String, Long> sizes(Path generation) throws IOException {
        var sizes = new TreeMap<String, Long>();
        try (var paths = Files.walk(generation)) {
            for (var file : paths.filter(Files::isRegularFile).toList()) {
                sizes.put(generation.relativize(file).toString().replace('\\', '/'), Files.size(file));
            }
        }
        return sizes;
    }

    /** Whether no file has been deleted or cut short. */
    public boolean isIntact(Path generation) {
        return files.entrySet().stream()
                .allMatch(file -> generation.resolve(file.getKey()).toFile().length() == file.getValue());
    }

    public CacheState state(String error) {
        long total = rows.values().stream().mapToLong(Long::longValue).sum();
        return new CacheState(name, kind, shards.size(), total, complete && error.isEmpty(), error);
    }
}
