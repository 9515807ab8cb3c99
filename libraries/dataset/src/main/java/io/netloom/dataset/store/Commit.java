package io.netloom.dataset.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The proof that a shard is whole: its episodes, and a part for each table.
 *
 * @param sweep the identity of the sweep that made it
 */
public record Commit(
        DatasetFormat format, String sweep, int shard, int firstEpisode, int episodeCount, List<Part> parts) {

    /** One table's file in one shard. */
    public record Part(String table, long rows, long bytes, String sha256) {}

    public Part part(String table) {
        Part part = find(table);
        if (part == null) {
            throw new IllegalArgumentException("shard " + shard + " has no " + table);
        }
        return part;
    }

    boolean hasExactly(List<String> tables) {
        for (String table : tables) {
            if (find(table) == null) {
                return false;
            }
        }
        return parts.size() == tables.size();
    }

    private @Nullable Part find(String table) {
        for (Part part : parts) {
            if (part.table().equals(table)) {
                return part;
            }
        }
        return null;
    }

    public String toJson() {
        ObjectNode json = format.newFile().put("sweep", sweep).put("shard", shard);
        ArrayNode episodes = json.putArray("episodes");
        IntStream.range(firstEpisode, firstEpisode + episodeCount).forEach(episodes::add);
        ObjectNode files = json.putObject("files");
        for (Part part : parts) {
            files.putObject(part.table())
                    .put("path", part.table() + "/" + DatasetKeys.stem(shard) + ".parquet")
                    .put("rows", part.rows())
                    .put("bytes", part.bytes())
                    .put("sha256", part.sha256());
        }
        return DatasetJson.text(json);
    }

    /** Empty if the bytes are not a commit of this shard. {@code address} names them in messages. */
    public static Optional<Commit> parse(byte[] bytes, int shard, String address) {
        JsonNode json = DatasetJson.parse(bytes);
        return DatasetFormat.of(json, address).flatMap(format -> fromJson(json, format, shard));
    }

    private static Optional<Commit> fromJson(JsonNode json, DatasetFormat format, int shard) {
        List<Part> parts = new ArrayList<>();
        for (Map.Entry<String, JsonNode> entry : json.path("files").properties()) {
            JsonNode file = entry.getValue();

            long rows = file.path("rows").asLong(-1);
            long bytes = file.path("bytes").asLong(-1);
            if (rows < 0 || bytes < 0 || !file.path("sha256").isTextual()) {
                return Optional.empty();
            }
            parts.add(new Part(entry.getKey(), rows, bytes, file.path("sha256").asText()));
        }
        JsonNode episodes = json.path("episodes");
        int first = episodes.path(0).asInt(-1);
        boolean consecutive = IntStream.range(0, episodes.size())
                .allMatch(i -> episodes.path(i).asInt(-1) == first + i);
        return first >= 0 && consecutive && json.path("shard").asInt(-1) == shard
                ? Optional.of(new Commit(
                        format, json.path("sweep").asText(), shard, first, episodes.size(), List.copyOf(parts)))
                : Optional.empty();
    }

    public IntStream episodes() {
        return IntStream.range(firstEpisode, firstEpisode + episodeCount);
    }
}
