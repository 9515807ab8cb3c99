package io.netloom.dataset;

import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.Sha256;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.RouterSummary;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.schemas.telemetry.TopologyEvents;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Telemetry that obeys the conservation laws and can be worked out by hand: a path of three nodes and two flows, of
 * which the first is tracked. In every step, flow 0 offers 20 packets, 19 fit, and {@code episode + router + 1} are
 * dropped; 2 stay queued and 3 in transit. Flow 1 offers nothing.
 */
public final class Synthetic {
    private Synthetic() {}

    /** Two cells, three episodes to a shard: with 2 replicates, the second shard is short. */
    public static Sweep sweep(int replicates) {
        return sweep(replicates, 0);
    }

    public static Sweep sweep(int replicates, int seed) {
        return sweep(replicates, seed, 3);
    }

    public static Sweep sweep(int replicates, int seed, int episodesPerShard) {
        return SweepFile.parse("""
                {name: tiny, seed: %s, steps: 4, replicates: %s, episodes_per_shard: %s, routers: [ecmp, potential],
                 design: {topology: [grid], size: [4], load_level: [light, heavy]},
                 telemetry: {tracked_flows: 1, field_stride: 2, paths: true}}
                """.formatted(seed, replicates, episodesPerShard), "tiny.yaml");
    }

    static List<Telemetry> shard(Sweep sweep, int shard) {
        int first = sweep.plan().firstEpisode(shard);
        return IntStream.range(first, first + sweep.plan().episodeCount(shard))
                .mapToObj(id -> episode(sweep.plan().episode(id)))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Telemetry> episode(EpisodeSpec spec) {
        int id = spec.episodeId();
        List<Telemetry> events = new ArrayList<>();
        events.add(new EpisodeHead(
                "",
                id,
                spec.cellId(),
                spec.replicate(),
                spec.split(),
                spec.topology().name(),
                spec.topology().size(),
                spec.traffic().name(),
                spec.load().name(),
                spec.dynamics().name(),
                1,
                spec.steps(),
                2,
                0.5f,
                24,
                shorts(0, 1),
                shorts(1, 2),
                shorts(8, 16),
                shorts(3, 4),
                shorts(0, 1, 2),
                new float[] {0, 0.5f, 1},
                new float[] {1, 0.25f, 0},
                shorts(0, 2),
                shorts(2, 1),
                new float[] {20, 0},
                new float[] {10, 0},
                new float[] {80, 0},
                0.125f,
                0.75f,
                null));
        if (id == 1) {
            events.add(new TopologyEvents(
                    "", id, List.of(new TopologyEvents.Row("link_degradation", 1, 3, -1, 0, 2, 0.5f))));
        }
        for (String router : spec.routers()) {
            int lost = id + spec.routers().indexOf(router) + 1;
            events.add(new FlowPaths(
                    "",
                    id,
                    router,
                    0,
                    List.of(new FlowPaths.Row(0, shorts(0, 1, 2)), new FlowPaths.Row(1, shorts(2, 1)))));
            for (int step = 0; step < spec.steps(); step++) {
                int delivered = 20 - lost - (step == 0 ? 5 : 0);
                float[] field =
                        router.equals("potential") && step % 2 == 0 ? new float[] {Float.NaN, 1.5f, 0} : new float[0];
                var flows = new Step.TrackedFlows(
                        shorts(step % 2),
                        ints(20),
                        ints(19),
                        ints(delivered),
                        ints(lost),
                        ints(2),
                        ints(3),
                        new float[] {7.5f},
                        ints(0));
                events.add(new Step(
                        "",
                        id,
                        router,
                        step,
                        20,
                        19,
                        delivered,
                        lost,
                        2,
                        3,
                        7.5f,
                        0,
                        shorts(2, 0, 0),
                        shorts(lost, 0, 0),
                        shorts(1, 2),
                        shorts(0, 4),
                        flows,
                        field));
            }
            int offered = 20 * spec.steps();
            int dropped = lost * spec.steps();
            int delivered = offered - dropped - 5;
            float nan = Float.NaN;
            events.add(new FlowSummaries(
                    "",
                    id,
                    router,
                    List.of(
                            new FlowSummaries.Row(
                                    0,
                                    0,
                                    2,
                                    20,
                                    2,
                                    7,
                                    offered,
                                    delivered,
                                    dropped,
                                    5,
                                    lost / 20f,
                                    7.5f,
                                    0.25f,
                                    8,
                                    9,
                                    10,
                                    11,
                                    0.5f,
                                    7,
                                    2,
                                    0),
                            new FlowSummaries.Row(
                                    1, 2, 1, 0, 1, 4, 0, 0, 0, 0, 0, nan, nan, nan, nan, nan, 0, nan, nan, nan, 0))));
            float delay = router.equals("ecmp") ? 10 : id == 0 ? nan : 10 - (id * id);
            events.add(new RouterSummary(
                    "", id, router, offered, delivered, dropped, 5, lost / 20f, delay, 12, 0.5f, 2, 0.25f, 0.125f, 0));
        }
        return events;
    }

    private static short[] shorts(int... values) {
        short[] narrow = new short[values.length];
        for (int i = 0; i < values.length; i++) {
            narrow[i] = (short) values[i];
        }
        return narrow;
    }

    private static int[] ints(int value) {
        return new int[] {value};
    }

    public static void commit(Dataset dataset, int shard, Consumer<CommitStep> afterEach) {
        try (ShardWriter writer = dataset.newShard(shard, afterEach)) {
            shard(dataset.sweep(), shard).forEach(writer);
            writer.commit();
        }
    }

    /** Does what a run does: claims, recovers, and makes the shards that are missing. */
    public static Dataset run(Path out, Sweep sweep) {
        return run(new FolderStore(out), sweep);
    }

    public static Dataset run(DatasetStore store, Sweep sweep) {
        Dataset dataset = Dataset.claim(store, sweep);
        List<Integer> present = IntStream.of(dataset.recover()).boxed().toList();
        IntStream.range(0, sweep.plan().shards())
                .filter(shard -> !present.contains(shard))
                .forEach(shard -> commit(dataset, shard, step -> {}));
        return dataset;
    }

    /** The hash of every file but the manifest, which holds a time. */
    public static Map<String, String> files(Path out) throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        try (Stream<Path> all = Files.walk(out)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                hashes.put(
                        out.relativize(file).toString(),
                        HexFormat.of().formatHex(Sha256.start().digest(Files.readAllBytes(file))));
            }
        }
        hashes.remove("data/manifest.json");
        return hashes;
    }

    public static Path out(Dataset dataset) {
        return Path.of(dataset.store().address());
    }

    public static Path folder(Dataset dataset, String table) {
        return out(dataset).resolve(DatasetKeys.table(table));
    }

    public static Path part(Dataset dataset, String table, int shard) {
        return out(dataset).resolve(DatasetKeys.part(table, shard));
    }

    public static Path commitFile(Dataset dataset, int shard) {
        return out(dataset).resolve(DatasetKeys.commit(shard));
    }
}
