package io.netloom.mlready;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.build.BuildListener;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Small datasets from the real network model. */
final class SimulatedDatasets {
    /** Eight shards of two episodes. Shard 1 has validation rows, shard 2 test rows, and each the holdout. */
    static final String SWEEP = """
            name: small
            seed: 5
            steps: 40
            replicates: 8
            episodes_per_shard: 2
            routers: [ecmp, potential]
            design: {topology: [grid], size: [9, 16], load_level: heavy, dynamics_level: stormy}
            levels: {dynamics_level: {stormy: 8}}
            holdout: {larger: {size: 16}}
            telemetry: {paths: true}
            """;

    private SimulatedDatasets() {}

    static Sweep sweep(String base, String caches) {
        return SweepFile.parse(base + "caches: " + caches.replace('\n', ' '), "sweep.yaml");
    }

    /** A dataset with no shard yet, or the same dataset with other caches. */
    static Dataset claim(Path out, String caches) {
        return Dataset.claim(new FolderStore(out), sweep(SWEEP, caches));
    }

    static Path finished(Path out, String caches) {
        commitAll(claim(out, caches));
        return out;
    }

    static void commitAll(Dataset dataset) {
        IntStream.range(0, dataset.sweep().plan().shards())
                .filter(shard -> !dataset.isCommitted(shard))
                .forEach(shard -> commit(dataset, shard));
    }

    static void commit(Dataset dataset, int shard) {
        var plan = dataset.sweep().plan();
        try (var writer = dataset.newShard(shard, step -> {})) {
            for (int i = 0; i < plan.episodeCount(shard); i++) {
                dataset.sweep().engine().simulate("test", plan.episode(plan.firstEpisode(shard) + i), writer);
            }
            writer.commit();
        }
    }

    /** Builds one definition from the files in a folder, and gives its link. */
    static Path build(Path folder, String definition) throws Exception {
        var config =
                Files.writeString(folder.resolve("caches.yaml"), "caches: [" + definition.replace('\n', ' ') + "]");
        var outcome = ChosenCaches.build(new FolderLocation(folder), config, null, BuildListener.NONE)
                .get(0);
        if (outcome.failure() != null) {
            throw outcome.failure();
        }
        return Path.of(outcome.path());
    }
}
