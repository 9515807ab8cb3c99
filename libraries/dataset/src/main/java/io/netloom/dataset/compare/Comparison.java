package io.netloom.dataset.compare;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.Commit;
import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Cell;
import io.netloom.sweep.Plan;
import io.netloom.sweep.document.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The routers side by side over the committed episodes, each of which counts once whatever its size.
 *
 * @param rows by level in the sweep's order, then by router; a level with no episode yet has none
 */
public record Comparison(
        @Nullable String by, @Nullable String baseline, ColumnUnit delayUnit, List<RouterResult> rows) {
    /** What episodes can be grouped by. */
    public static final List<String> FACTORS =
            Stream.concat(Cell.FACTORS.stream(), Stream.of("split")).toList();

    /**
     * One router over the episodes of one level, which is {@code all} if they are not grouped.
     *
     * @param means each leaves out the episodes in which the metric is NaN
     * @param differences this router minus the baseline in the same episode; empty for the baseline, or without one
     */
    public record RouterResult(
            String level,
            String router,
            int episodes,
            Map<Metric, MeanEstimate> means,
            Map<Metric, MeanEstimate> differences) {

        public MeanEstimate mean(Metric metric) {
            return Objects.requireNonNull(means.get(metric));
        }
    }

    /** Names match in any letter case, with {@code -} or {@code _}. An unknown one is a {@link BadInput}. */
    public static Comparison of(Dataset dataset, @Nullable String by, @Nullable String baseline) {
        List<String> routers = dataset.sweep().routers();
        String factor = by == null ? null : choose("factor", by, FACTORS);
        String base = baseline == null ? null : choose("router", baseline, routers);
        Plan plan = dataset.sweep().plan();
        List<Metric> metrics = Metric.in(dataset);
        Map<String, LevelStats> tallies = new LinkedHashMap<>();
        levels(plan, factor)
                .forEach(level -> tallies.computeIfAbsent(level, name -> new LevelStats(name, routers, metrics, base)));
        for (Commit commit : dataset.commits()) {
            UnverifiedParts.read(dataset, TableNames.ROUTER_SUMMARY, commit, rows -> {
                for (int id = commit.firstEpisode(); id < commit.firstEpisode() + commit.episodeCount(); id++) {
                    Objects.requireNonNull(tallies.get(level(plan, factor, id))).addEpisode(id, rows);
                }
            });
        }
        List<RouterResult> rows = new ArrayList<>();
        tallies.values().forEach(tally -> rows.addAll(tally.rows()));
        return new Comparison(factor, base, Metric.MEAN_DELAY.unitIn(dataset), List.copyOf(rows));
    }

    private static String choose(String kind, String given, List<String> valid) {
        if (!valid.contains(Words.fold(given))) {
            throw new BadInput(
                    "this dataset has no " + kind + " " + Words.quote(given) + ". " + Words.suggest(given, valid));
        }
        return Words.fold(given);
    }

    private static Stream<String> levels(Plan plan, @Nullable String factor) {
        return "split".equals(factor)
                ? plan.splits().stream()
                : IntStream.range(0, plan.cells()).mapToObj(cell -> level(plan, factor, cell));
    }

    private static String level(Plan plan, @Nullable String factor, int episode) {
        if (factor == null) {
            return "all";
        }
        return factor.equals("split")
                ? plan.episode(episode).split()
                : plan.cell(episode % plan.cells()).value(factor);
    }
}
