package io.netloom.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;

/** Keeps {@code manifest.json}, and the dataset card with it, in step with the commits. */
final class ManifestFile {
    private static final String CREATED = "created_utc";
    private static final String PROVENANCE = "provenance";
    /** A refresh looks at every commit, so a larger sweep gets this many, and not one for each shard. */
    private static final int MOST_REFRESHES = 1000;

    private ManifestFile() {}

    static void afterCommit(DatasetPaths layout, Claim claim, int shard, Consumer<CommitStep> afterEach)
            throws IOException {
        int shards = claim.sweep().plan().shards();
        int stride = (shards + MOST_REFRESHES - 1) / MOST_REFRESHES;
        if (shard % stride == 0 || Disk.names(layout.commits()).size() > shards) {
            refresh(layout, claim, afterEach);
        }
    }

    /** Writes nothing if the manifest is right. */
    static Manifest refresh(DatasetPaths layout, Claim claim, Consumer<CommitStep> afterEach) throws IOException {
        claim.current(layout);
        return MetadataLock.take(layout, staging -> {
            afterEach.accept(CommitStep.MANIFEST_LOCKED);
            Claim now = claim.current(layout);
            Manifest manifest = Manifest.of(now.sweep(), new Commits(layout, now).all());
            // The card goes first, so that a manifest that says "complete" never lacks one.
            CardFiles.update(layout, staging, now.sweep(), manifest);
            JsonNode stored = stored(layout);
            if (!says(stored, now.sweep(), manifest)) {
                Path staged = staging.write(
                        "manifest.staged", DatasetJson.text(json(now.sweep(), manifest, stored, provenance())));
                afterEach.accept(CommitStep.MANIFEST_STAGED);
                staging.replace(staged, layout.manifest());
                afterEach.accept(CommitStep.MANIFEST_REPLACED);
            }
            return manifest;
        });
    }

    /** A missing node if the file is absent or damaged. */
    static JsonNode stored(DatasetPaths layout) throws IOException {
        return Disk.read(layout.manifest())
                .map(bytes -> DatasetJson.parseVersioned(bytes, layout.manifest()))
                .orElse(MissingNode.getInstance());
    }

    static boolean says(JsonNode stored, Sweep sweep, Manifest manifest) {
        return stored.path(PROVENANCE).isObject()
                && stored.equals(DatasetJson.parse(json(sweep, manifest, stored).toString()));
    }

    /** The manifest as it should be, with the stored one's time and versions. */
    static ObjectNode json(Sweep sweep, Manifest manifest, JsonNode stored) {
        return json(
                sweep, manifest, stored, stored.path(PROVENANCE).isObject() ? stored.path(PROVENANCE) : provenance());
    }

    private static ObjectNode json(Sweep sweep, Manifest manifest, JsonNode stored, JsonNode provenance) {
        String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        ObjectNode json =
                DatasetJson.versioned().put(CREATED, stored.path(CREATED).asText(now));
        json.set(PROVENANCE, provenance);
        json.set("config", DatasetJson.parse(sweep.configJson()));
        Manifest.Design design = manifest.design();
        json.putObject("design")
                .put("cells", design.cells())
                .put("episodes_planned", design.episodesPlanned())
                .put("episodes_present", design.episodesPresent())
                .put("episodes_per_cell_min", design.episodesPerCellMin())
                .put("episodes_per_cell_max", design.episodesPerCellMax());
        ObjectNode coverage = json.putObject("coverage");
        manifest.coverage().forEach((factor, counts) -> counts.forEach(coverage.putObject(factor)::put));
        ObjectNode tables = json.putObject("tables");
        manifest.tables()
                .forEach((name, totals) -> tables.putObject(name)
                        .put("files", totals.files())
                        .put("rows", totals.rows())
                        .put("bytes", totals.bytes()));
        return json.put("complete", manifest.complete()).put("fingerprint", manifest.fingerprint());
    }

    private static JsonNode provenance() {
        return ((ObjectNode) DatasetJson.parse(Disk.resource("versions.json")))
                .put("java", System.getProperty("java.version"))
                .put("platform", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
    }
}
