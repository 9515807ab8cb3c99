package io.netloom.mlready.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.CacheState;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;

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

    /** Holds the names of the features, and is not among {@code files}. */
    public static final String NAMES_FILE = "features.json";

    /** Empty if the file is damaged. One that a later release made is a {@link BadInput}. */
    public static Optional<GenerationDescription> parse(byte[] bytes, String generation) throws IOException {
        try {
            var json = CacheJson.parse(bytes);
            int version = json.path("cache_version").asInt();
            if (version > VERSION) {
                throw new BadInput(generation + " has cache_version " + version + ", and this release knows up to "
                        + VERSION + ". Use a newer netloom, or delete the cache");
            }
            return version == VERSION
                    ? Optional.of(CacheJson.convert(json, GenerationDescription.class))
                    : Optional.empty();
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    /** Whether each of these files is one of the generation's own. */
    public boolean accountsFor(Set<String> names) {
        return names.stream().allMatch(name -> files.containsKey(name) || name.equals(FILE) || name.equals(NAMES_FILE));
    }

    public CacheState state(String error) {
        long total = rows.values().stream().mapToLong(Long::longValue).sum();
        return new CacheState(name, kind, shards.size(), total, complete && error.isEmpty(), error);
    }
}
