package io.netloom.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The proof that a shard is whole: its episodes, and a part for each table.
 *
 * @param sweep the identity of the sweep that made it
 */
public record Commit(String sweep, int shard, int firstEpisode, int episodeCount, List<Part> parts) {

    /** One table's file in one shard. */
    public record Part(Table table, long rows, long bytes, String sha256) {

        /** A file's hash, in the form that a commit gives it. */
        public static String hashOf(Path file) throws IOException {
            try (var in = new DigestInputStream(Files.newInputStream(file), Disk.sha256())) {
                in.transferTo(OutputStream.nullOutputStream());
                return HexFormat.of().formatHex(in.getMessageDigest().digest());
            }
        }
    }

    public Part part(Table table) {
        return parts.stream()
                .filter(part -> part.table() == table)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("shard " + shard + " has no " + table.id()));
    }

    String toJson() {
        ObjectNode json = DatasetJson.versioned().put("sweep", sweep).put("shard", shard);
        ArrayNode episodes = json.putArray("episodes");
        IntStream.range(firstEpisode, firstEpisode + episodeCount).forEach(episodes::add);
        ObjectNode files = json.putObject("files");
        for (Part part : parts) {
            files.putObject(part.table().id())
                    .put("path", part.table().id() + "/" + DatasetPaths.stem(shard) + ".parquet")
                    .put("rows", part.rows())
                    .put("bytes", part.bytes())
                    .put("sha256", part.sha256());
        }
        return DatasetJson.text(json);
    }

    /** Empty if the JSON is not a commit of this shard. */
    static Optional<Commit> fromJson(JsonNode json, int shard) {
        List<Part> parts = new ArrayList<>();
        for (Map.Entry<String, JsonNode> entry : json.path("files").properties()) {
            JsonNode file = entry.getValue();
            Optional<Table> table = Table.named(entry.getKey());
            long rows = file.path("rows").asLong(-1);
            long bytes = file.path("bytes").asLong(-1);
            if (table.isEmpty() || rows < 0 || bytes < 0 || !file.path("sha256").isTextual()) {
                return Optional.empty();
            }
            parts.add(new Part(table.get(), rows, bytes, file.path("sha256").asText()));
        }
        JsonNode episodes = json.path("episodes");
        int first = episodes.path(0).asInt(-1);
        boolean consecutive = IntStream.range(0, episodes.size())
                .allMatch(i -> episodes.path(i).asInt(-1) == first + i);
        return first >= 0 && consecutive && json.path("shard").asInt(-1) == shard
                ? Optional.of(
                        new Commit(json.path("sweep").asText(), shard, first, episodes.size(), List.copyOf(parts)))
                : Optional.empty();
    }
}
