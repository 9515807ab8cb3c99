package io.netloom.sweep;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.experiment.Stretches;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A sweep's cells, episodes, splits and shards. Episodes are worked out when asked for, never held. */
public final class Plan {
    private final SweepSettings settings;
    private final List<Cell> cells;
    private final List<String> routers;
    private final List<RouterTraits> traits;
    private final EpisodeSpec.Network network;
    private final EpisodeSpec.Logging telemetry;
    private final int replicates;
    private final int episodesPerShard;
    private final List<Optional<String>> heldOut;
    private final List<String> splitOfReplicate;

    /** By replicate: how many earlier ones its split has. */
    private final int[] placeInSplit;

    private final String calibrate;
    private final List<Experiment.OwnRouter> ownRouters;
    private final Map<String, Stretches> series = new LinkedHashMap<>();

    Plan(SweepSettings settings) {
        this.settings = settings;
        RouterKeys routerKeys = settings.routerKeys();
        cells = settings.cells();
        routers = settings.get(routerKeys.routers());
        traits = routers.stream()
                .map(name -> routerKeys.all().stream()
                        .filter(router -> router.name().equals(name))
                        .findFirst()
                        .orElseThrow())
                .toList();
        network = SweepKeys.network(routerKeys, settings.values());
        calibrate = SweepKeys.calibrate(routerKeys, settings.values());
        ownRouters = settings.ownRouters().stream().map(RouterLevel::router).toList();
        telemetry = SweepKeys.telemetry(settings.values());
        replicates = settings.get(SweepKeys.REPLICATES);
        episodesPerShard = settings.get(SweepKeys.EPISODES_PER_SHARD);
        heldOut = cells.stream()
                .map(cell -> settings.holdout().stream()
                        .filter(rule -> rule.matches(cell))
                        .findFirst()
                        .map(Holdout::name))
                .toList();
        splitOfReplicate = settings.get(SweepKeys.SPLITS).assign(replicates);
        Map<String, Integer> counted = new HashMap<>();
        placeInSplit = splitOfReplicate.stream()
                .mapToInt(split -> counted.merge(split, 1, Integer::sum) - 1)
                .toArray();
        settings.design()
                .files()
                .forEach((level, file) -> Optional.ofNullable(
                                settings.design().stepsPerMatrix().get(level))
                        .ifPresent(steps -> series.put(
                                level,
                                new Stretches(
                                        file.graph(),
                                        steps,
                                        settings.get(SweepKeys.STEPS),
                                        settings.get(SweepKeys.SPLITS).shares()))));
    }

    /** By level, for the topologies whose demands are a series. */
    Map<String, Stretches> series() {
        return series;
    }

    int replicatesIn(String split) {
        return Collections.frequency(splitOfReplicate, split);
    }

    /** The factors whose levels are twins. */
    public List<String> paired() {
        return settings.get(SweepKeys.PAIRED);
    }

    /** A warning for each two splits between which the holdouts part twins. */
    public List<String> partedTwins() {
        Map<List<String>, Integer> firstTwin = new HashMap<>();
        Map<Set<Optional<String>>, String> warnings = new LinkedHashMap<>();
        for (int id = 0; id < cells() && !paired().isEmpty(); id++) {
            int twin = Objects.requireNonNullElse(firstTwin.putIfAbsent(cell(id).apartFrom(paired()), id), id);
            if (!heldOut.get(twin).equals(heldOut.get(id))) {
                warnings.putIfAbsent(
                        Set.of(heldOut.get(twin), heldOut.get(id)),
                        "leakage: episode %d in %s and episode %d in %s are twins, with the same graph and flows. Hold out by a factor that is not paired"
                                .formatted(
                                        twin,
                                        episode(twin).split(),
                                        id,
                                        episode(id).split()));
            }
        }
        return List.copyOf(warnings.values());
    }

    List<String> routers() {
        return routers;
    }

    EpisodeSpec.Network network() {
        return network;
    }

    EpisodeSpec.Logging telemetry() {
        return telemetry;
    }

    public int cells() {
        return cells.size();
    }

    public Cell cell(int cellId) {
        return cells.get(cellId);
    }

    /** An episode with the size that it will have. A cell's id is also that of its first episode. */
    public EpisodeOutline outline(int id) {
        EpisodeSpec spec = episode(id);
        return new EpisodeOutline(spec, traits, EpisodeSize.planned(spec));
    }

    public int episodes() {
        return cells() * replicates;
    }

    public int shards() {
        return shardOf(episodes() - 1) + 1;
    }

    public int firstEpisode(int shard) {
        return Objects.checkIndex(shard, shards()) * episodesPerShard;
    }

    public int episodeCount(int shard) {
        return Math.min(episodesPerShard, episodes() - firstEpisode(shard));
    }

    public int shardOf(int episode) {
        return Objects.checkIndex(episode, episodes()) / episodesPerShard;
    }

    public EpisodeSpec episode(int id) {
        int cellId = Objects.checkIndex(id, episodes()) % cells();
        int replicate = id / cells();
        Cell cell = cell(cellId);
        int warmup = settings.get(SweepKeys.WARMUP_STEPS);
        return new EpisodeSpec(
                id,
                cellId,
                replicate,
                heldOut.get(cellId).orElse(splitOfReplicate.get(replicate)),
                settings.get(SweepKeys.SEED),
                settings.get(SweepKeys.STEPS),
                routers,
                cell.topology(),
                cell.traffic(),
                cell.load(),
                cell.dynamics(),
                network,
                telemetry,
                settings.model().unlessFirst(),
                warmup == 0 ? null : warmup,
                new Experiment(ownRouters, calibrate, paired(), cell.events(), stretch(cell, replicate)).unlessNone());
    }

    private Experiment.@Nullable MatrixStretch stretch(Cell cell, int replicate) {
        Stretches stretches = series.get(cell.topology().name());
        return stretches == null
                ? null
                : stretches.of(SplitShares.NAMES.indexOf(splitOfReplicate.get(replicate)), placeInSplit[replicate]);
    }

    /** The splits that have episodes: train, validation and test, then the holdouts in the sweep's order. */
    public List<String> splits() {
        return List.copyOf(episodesBySplit().keySet());
    }

    /** The number of episodes in each of {@link #splits()}, in that order. */
    public Map<String, Integer> episodesBySplit() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        int ordinary = Collections.frequency(heldOut, Optional.empty());
        SplitShares.NAMES.forEach(name -> counts.put(name, ordinary * replicatesIn(name)));
        settings.holdout().forEach(rule -> counts.put(rule.name(), 0));
        heldOut.forEach(rule -> rule.ifPresent(name -> counts.merge(name, replicates, Integer::sum)));
        counts.values().removeIf(count -> count == 0);
        return counts;
    }
}
