package io.netloom.dataset.compare;

import io.netloom.dataset.parquet.RowCursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.jspecify.annotations.Nullable;

/** The running figures of one level, by router and metric. */
final class LevelStats {
    private final List<Metric> metrics;

    private final String level;
    private final List<String> routers;
    private final int baseline;
    private final SummaryStatistics[][] means;
    private final SummaryStatistics[][] differences;
    private int episodes;

    LevelStats(String level, List<String> routers, List<Metric> metrics, @Nullable String baseline) {
        this.metrics = metrics;
        this.level = level;
        this.routers = routers;
        this.baseline = baseline == null ? -1 : routers.indexOf(baseline);
        this.means = empty(routers.size());
        this.differences = empty(routers.size());
    }

    private SummaryStatistics[][] empty(int routers) {
        SummaryStatistics[][] all = new SummaryStatistics[routers][metrics.size()];
        Arrays.stream(all).forEach(row -> Arrays.setAll(row, metric -> new SummaryStatistics()));
        return all;
    }

    /** Takes the episode's rows of {@code router_summary}, which are next. */
    void addEpisode(int id, RowCursor rows) {
        double[][] values = new double[routers.size()][];
        for (int r = 0; r < values.length; r++) {
            if (!rows.next()
                    || rows.getInt("episode_id") != id
                    || !rows.getString("router").equals(routers.get(r))) {
                throw new IllegalStateException("it lacks the row of " + routers.get(r) + " in episode " + id);
            }
            values[r] = metrics.stream()
                    .mapToDouble(metric -> rows.getDouble(metric.column()))
                    .toArray();
        }
        for (int r = 0; r < values.length; r++) {
            for (int m = 0; m < metrics.size(); m++) {
                addIfKnown(means[r][m], values[r][m]);
                addIfKnown(differences[r][m], baseline < 0 ? Double.NaN : values[r][m] - values[baseline][m]);
            }
        }
        episodes++;
    }

    private static void addIfKnown(SummaryStatistics statistics, double value) {
        if (!Double.isNaN(value)) {
            statistics.addValue(value);
        }
    }

    List<Comparison.RouterResult> rows() {
        List<Comparison.RouterResult> rows = new ArrayList<>();
        for (int r = 0; r < routers.size() && episodes > 0; r++) {
            Map<Metric, MeanEstimate> paired = baseline < 0 || r == baseline ? Map.of() : estimates(differences[r]);
            rows.add(new Comparison.RouterResult(level, routers.get(r), episodes, estimates(means[r]), paired));
        }
        return rows;
    }

    private Map<Metric, MeanEstimate> estimates(SummaryStatistics[] byMetric) {
        Map<Metric, MeanEstimate> estimates = new EnumMap<>(Metric.class);
        for (int m = 0; m < byMetric.length; m++) {
            estimates.put(metrics.get(m), estimate(byMetric[m]));
        }
        return estimates;
    }

    private static MeanEstimate estimate(SummaryStatistics statistics) {
        long n = statistics.getN();
        double mean = statistics.getMean();
        if (n < 2) {
            return new MeanEstimate(n, mean, Double.NaN, Double.NaN);
        }
        double t = new TDistribution(null, n - 1.0).inverseCumulativeProbability(0.975);
        double half = t * Math.sqrt(statistics.getVariance() / (double) n);
        return new MeanEstimate(n, mean, mean - half, mean + half);
    }
}
