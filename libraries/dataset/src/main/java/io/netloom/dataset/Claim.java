package io.netloom.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/**
 * The content of {@code sweep.json}: the whole sweep that owns a folder, topologies included.
 *
 * @param id the sweep's identity when it first claimed the folder, which every commit repeats. It is stored and never
 *     worked out again, so that a release that hashes sweeps differently still knows the commits
 */
record Claim(String id, Sweep sweep, String text) {

    static Claim of(String id, Sweep sweep) {
        SweepSpec spec = sweep.spec();
        ObjectNode json = DatasetJson.versioned().put("sweep", id);
        json.set("config", DatasetJson.parse(spec.config()));
        spec.topologies().forEach(json.putArray("topologies")::addPOJO);
        return new Claim(id, sweep, DatasetJson.text(json));
    }

    static Optional<Claim> read(DatasetPaths layout) throws IOException {
        return Disk.read(layout.claim()).map(bytes -> parse(layout, bytes));
    }

    private static Claim parse(DatasetPaths layout, byte[] bytes) {
        JsonNode json = DatasetJson.parseVersioned(bytes, layout.claim());
        try {
            JsonNode stored = json.required("topologies");
            List<FileTopology> topologies = stored.isEmpty()
                    ? List.of()
                    : List.of(DatasetJson.MAPPER.convertValue(stored, FileTopology[].class));
            Sweep sweep = Sweep.of(new SweepSpec(json.required("config").toString(), topologies));
            return new Claim(json.required("sweep").asText(), sweep, new String(bytes, StandardCharsets.UTF_8));
        } catch (IllegalArgumentException | BadInput e) {
            throw new BadInput(
                    layout.claim() + ": is damaged, so the folder's sweep is unknown. Restore the file, or run into"
                            + " another folder" + (e instanceof BadInput ? " (" + e.getMessage() + ")" : ""),
                    e);
        }
    }

    /** The folder's claim as it is now, which may have grown. Throws {@link Superseded} if it is another's, or gone. */
    Claim current(DatasetPaths layout) throws IOException {
        byte[] bytes = Disk.read(layout.claim())
                .orElseThrow(() -> new Superseded(layout.out() + ": the dataset has been deleted"));
        Claim now = text.equals(new String(bytes, StandardCharsets.UTF_8)) ? this : parse(layout, bytes);
        if (!now.id.equals(id)) {
            throw new Superseded(layout.out() + ": another sweep has claimed the folder");
        }
        return now;
    }

    /** Whether the commit is this sweep's, and lists the episodes and tables that the plan gives its shard. */
    boolean accepts(Commit commit) {
        Plan plan = sweep.plan();
        return commit.sweep().equals(id)
                && commit.shard() < plan.shards()
                && commit.firstEpisode() == plan.firstEpisode(commit.shard())
                && commit.episodeCount() == plan.episodeCount(commit.shard());
    }
}
