package io.netloom.sweep;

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
    private final List<Optional<String>> heldOut;
    private final List<String> splitOfReplicate;

    Plan(SweepSettings settings) {
        this.settings = settings;
        cells = settings.design().cells();
        heldOut = cells.stream()
                .map(cell -> settings.holdout().stream()
                        .filter(rule -> rule.matches(cell))
                        .findFirst()
                        .map(Holdout::name))
                .toList();
        splitOfReplicate = settings.splits().assign(settings.replicates());
    }

    public int cells() {
        return cells.size();
    }

    public Cell cell(int cellId) {
        return cells.get(cellId);
    }

    public Scale scale(int cellId) {
        return Scale.of(cell(cellId), settings);
    }

    public int episodes() {
        return cells() * settings.replicates();
    }

    public int shards() {
        return shardOf(episodes() - 1) + 1;
    }

    public int firstEpisode(int shard) {
        return Objects.checkIndex(shard, shards()) * settings.episodesPerShard();
    }

    public int episodeCount(int shard) {
        return Math.min(settings.episodesPerShard(), episodes() - firstEpisode(shard));
    }

    public int shardOf(int episode) {
        return Objects.checkIndex(episode, episodes()) / settings.episodesPerShard();
    }

    public EpisodeSpec episode(int id) {
        int cellId = Objects.checkIndex(id, episodes()) % cells();
        int replicate = id / cells();
        Cell cell = cell(cellId);
        return new EpisodeSpec(
                id,
                cellId,
                replicate,
                heldOut.get(cellId).orElse(splitOfReplicate.get(replicate)),
                settings.seed(),
                settings.steps(),
                settings.routers(),
                cell.topology(),
                cell.traffic(),
                cell.load(),
                cell.dynamics(),
                settings.network(),
                settings.telemetry());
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
        heldOut.forEach(rule -> rule.ifPresent(name -> counts.merge(name, settings.replicates(), Integer::sum)));
        counts.values().removeIf(count -> count == 0);
        return counts;
    }
}
