package io.netloom.dataset.compare;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.parquet.RowCursor;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.sweep.Cell;
import io.netloom.sweep.Plan;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sorts episodes into their groups, and sets each beside its baseline. It holds the figures of one replicate at most. */
final class Tally {
    private static final String ALL = "all";

    private final Plan plan;
    private final List<RouterTraits> routers;
    private final List<Metric> metrics;
    private final @Nullable String by;
    private final @Nullable Baseline baseline;
    private final @Nullable String paired;

    /** By level of {@code by}, in the sweep's order, and then by level of the paired factor. */
    private final Map<String, Map<String, LevelStats>> groups = new LinkedHashMap<>();

    /** By episode, router and metric: those of the current replicate, whose twins may be yet to come. */
    private final Map<Integer, double[][]> waiting = new LinkedHashMap<>();

    private int replicate;

    Tally(Dataset dataset, @Nullable String by, @Nullable Baseline baseline) {
        this.by = by;
        this.baseline = baseline;
        paired = baseline == null ? null : baseline.factor();
        plan = dataset.sweep().plan();
        routers = plan.outline(0).routers();
        metrics = Metric.in(dataset);
        if ("split".equals(by)) {
            plan.splits().forEach(split -> groups.put(split, new LinkedHashMap<>()));
        }
        IntStream.range(0, plan.cells()).forEach(this::groupOf);
    }

    LevelStats groupOf(int episode) {
        String level = level(by, episode);
        return groups.computeIfAbsent(level, unused -> new LinkedHashMap<>())
                .computeIfAbsent(
                        level(paired, episode),
                        twin -> new LevelStats(level, paired == null ? null : twin, routers, metrics));
    }

    /** Takes the episode's rows of {@code router_summary}, which are next. Episodes come in order. */
    void addEpisode(int id, RowCursor rows) {
        double[][] values =
                routers.stream().map(router -> read(id, router.name(), rows)).toArray(double[][]::new);
        LevelStats group = groupOf(id);
        group.add(values);
        if (paired != null) {
            if (id / plan.cells() != replicate) {
                pairTwins();
            }
            replicate = id / plan.cells();
            waiting.put(id, values);
        } else if (baseline != null) {
            int base = routers.stream().map(RouterTraits::name).toList().indexOf(baseline.name());
            IntStream.range(0, values.length)
                    .filter(router -> router != base)
                    .forEach(router -> group.addDifference(router, values[router], values[base]));
        }
    }

    /** The groups, in the sweep's order. */
    List<LevelStats> finish() {
        pairTwins();
        return groups.values().stream()
                .flatMap(twins -> twins.values().stream())
                .toList();
    }

    private double[] read(int id, String router, RowCursor rows) {
        if (!rows.next()
                || rows.getInt("episode_id") != id
                || !rows.getString("router").equals(router)) {
            throw new IllegalStateException("it lacks the row of " + router + " in episode " + id);
        }
        return metrics.stream()
                .mapToDouble(metric -> rows.getDouble(metric.column()))
                .toArray();
    }

    /** An episode whose twin is not committed yet has no difference. */
    private void pairTwins() {
        if (baseline == null || paired == null) {
            return;
        }
        List<String> factor = List.of(paired);
        Map<List<String>, double[][]> atBaseline = new HashMap<>();
        waiting.forEach((id, values) -> {
            if (level(paired, id).equals(baseline.name())) {
                atBaseline.put(cell(id).apartFrom(factor), values);
            }
        });
        waiting.forEach((id, values) -> {
            double[][] twin = atBaseline.get(cell(id).apartFrom(factor));
            for (int router = 0; twin != null && twin != values && router < values.length; router++) {
                groupOf(id).addDifference(router, values[router], twin[router]);
            }
        });
        waiting.clear();
    }

    private String level(@Nullable String factor, int episode) {
        if (factor == null) {
            return ALL;
        }
        return factor.equals("split")
                ? plan.episode(episode).split()
                : cell(episode).value(factor);
    }

    private Cell cell(int episode) {
        return plan.cell(episode % plan.cells());
    }
}
