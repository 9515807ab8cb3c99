package io.netloom.dataset.compare;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.Commit;
import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Cell;
import io.netloom.sweep.document.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The routers side by side over the committed episodes, each of which counts once whatever its size.
 *
 * @param baseline a router, or a level of {@code paired}
 * @param paired the factor of which the baseline is a level, or null if it is a router
 * @param pairedLevels by paired factor, the levels that could be the baseline
 * @param rows by level in the sweep's order, then by router; a level with no episode yet has none
 * @param slowdowns by level, size and router; empty without transfers
 */
public record Comparison(
        @Nullable String by,
        @Nullable String baseline,
        @Nullable String paired,
        Map<String, List<String>> pairedLevels,
        ColumnUnit delayUnit,
        List<RouterResult> rows,
        List<Slowdowns.SizeResult> slowdowns) {
    /** What episodes can be grouped by. */
    public static final List<String> FACTORS =
            Stream.concat(Cell.FACTORS.stream(), Stream.of("split")).toList();

    /**
     * One router over the episodes of one level, which is {@code all} if they are not grouped.
     *
     * @param pairedLevel the episodes' level of the paired factor, if the baseline is one
     * @param means each leaves out the episodes in which the metric is NaN
     * @param differences this router minus the baseline in the same episode, or minus itself in the twin at the
     *     baseline's level; empty for the baseline, or without one
     * @param busiestLink the share of its capacity that the busiest link is asked for, with no failure. Null unless routes are fixed
     */
    public record RouterResult(
            String level,
            @Nullable String pairedLevel,
            String router,
            int episodes,
            Map<Metric, MeanEstimate> means,
            Map<Metric, MeanEstimate> differences,
            @Nullable MeanEstimate busiestLink,
            boolean usesSeveralPaths) {
        public MeanEstimate mean(Metric metric) {
            return Objects.requireNonNull(means.get(metric));
        }
    }

    /** Names match in any letter case, with {@code -} or {@code _}. An unknown one is a {@link BadInput}. */
    public static Comparison of(Dataset dataset, @Nullable String by, @Nullable String baseline) {
        Baseline base = baseline == null ? null : Baseline.named(baseline, dataset.sweep());
        String paired = base == null ? null : base.factor();
        String factor = by == null ? paired : factor(by);
        var tally = new Tally(dataset, factor, base);
        List<Commit> commits = dataset.commits();
        for (Commit commit : commits) {
            UnverifiedParts.read(
                    dataset,
                    TableNames.ROUTER_SUMMARY,
                    commit,
                    rows -> commit.episodes().forEachOrdered(id -> tally.addEpisode(id, rows)));
        }
        BusiestLinks.measure(dataset, commits, tally::groupOf);
        Slowdowns.measure(dataset, commits, episode -> tally.groupOf(episode).slowdowns());
        List<LevelStats> groups = tally.finish();
        return new Comparison(
                factor,
                base == null ? null : base.name(),
                paired,
                Baseline.pairedLevels(dataset.sweep().plan()),
                Metric.MEAN_DELAY.unitIn(dataset),
                groups.stream().flatMap(LevelStats::rows).toList(),
                groups.stream().flatMap(group -> group.slowdownRows().stream()).toList());
    }

    private static String factor(String given) {
        if (!FACTORS.contains(Words.fold(given))) {
            throw new BadInput(
                    "this dataset has no factor " + Words.quote(given) + ". " + Words.suggest(given, FACTORS));
        }
        return Words.fold(given);
    }
}
