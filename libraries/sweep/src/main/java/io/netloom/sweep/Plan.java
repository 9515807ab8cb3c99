package io.netloom.sweep;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.schemas.spec.EpisodeSpec;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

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

    Plan(SweepSettings settings) {
        this.settings = settings;
        cells = settings.design().cells();
        routers = settings.get(SweepKeys.routers(settings.engine()));
        traits = routers.stream()
                .map(name -> settings.engine().router(name).orElseThrow())
                .toList();
        network = SweepKeys.network(settings.engine(), settings.values());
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
                warmup == 0 ? null : warmup);
    }

    /** The splits that have episodes: train, validation and test, then the holdouts in the sweep's order. */
    public List<String> splits() {
        return List.copyOf(episodesBySplit().keySet());
    }

    /** The number of episodes in each of {@link #splits()}, in that order. */
    public Map<String, Integer> episodesBySplit() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        int ordinary = Collections.frequency(heldOut, Optional.empty());
        SplitShares.NAMES.forEach(name -> counts.put(name, ordinary * Collections.frequency(splitOfReplicate, name)));
        settings.holdout().forEach(rule -> counts.put(rule.name(), 0));
        heldOut.forEach(rule -> rule.ifPresent(name -> counts.merge(name, replicates, Integer::sum)));
        counts.values().removeIf(count -> count == 0);
        return counts;
    }
}
