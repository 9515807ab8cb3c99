package io.netloom.dataset.compare;

import io.netloom.model.catalogue.RouterTraits;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.jspecify.annotations.Nullable;

/** The running figures of one group of episodes, by router and metric. */
final class LevelStats {
    private final String level;
    private final @Nullable String pairedLevel;
    private final List<RouterTraits> routers;
    private final List<Metric> metrics;
    private final SummaryStatistics[][] means;
    private final Map<Integer, SummaryStatistics[]> differences = new HashMap<>();
    private final Map<String, SummaryStatistics> busiestLinks = new HashMap<>();
    private final Slowdowns slowdowns;
    private int episodes;

    LevelStats(String level, @Nullable String pairedLevel, List<RouterTraits> routers, List<Metric> metrics) {
        this.level = level;
        this.pairedLevel = pairedLevel;
        this.routers = routers;
        this.metrics = metrics;
        slowdowns = new Slowdowns(routers.stream().map(RouterTraits::name).toList());
        means = routers.stream().map(router -> empty()).toArray(SummaryStatistics[][]::new);
    }

    /** An episode's figures, by router and metric. */
    void add(double[][] values) {
        for (int router = 0; router < values.length; router++) {
            for (int metric = 0; metric < metrics.size(); metric++) {
                addIfKnown(means[router][metric], values[router][metric]);
            }
        }
        episodes++;
    }

    void addDifference(int router, double[] values, double[] baseline) {
        SummaryStatistics[] byMetric = differences.computeIfAbsent(router, unused -> empty());
        for (int metric = 0; metric < byMetric.length; metric++) {
            addIfKnown(byMetric[metric], values[metric] - baseline[metric]);
        }
    }

    void addBusiestLinks(Map<String, Double> byRouter) {
        byRouter.forEach((router, share) -> busiestLinks
                .computeIfAbsent(router, unused -> new SummaryStatistics())
                .addValue(share));
    }

    boolean hasBusiestLinks() {
        return !busiestLinks.isEmpty();
    }

    Slowdowns slowdowns() {
        return slowdowns;
    }

    List<Slowdowns.SizeResult> slowdownRows() {
        return slowdowns.rows(level, pairedLevel);
    }

    Stream<Comparison.RouterResult> rows() {
        return IntStream.range(0, episodes == 0 ? 0 : routers.size()).mapToObj(at -> {
            RouterTraits router = routers.get(at);
            SummaryStatistics busiest = busiestLinks.get(router.name());
            return new Comparison.RouterResult(
                    level,
                    pairedLevel,
                    router.name(),
                    episodes,
                    estimates(means[at]),
                    estimates(differences.getOrDefault(at, new SummaryStatistics[0])),
                    busiest == null ? null : estimate(busiest),
                    router.usesSeveralPaths());
        });
    }

    private SummaryStatistics[] empty() {
        return metrics.stream().map(metric -> new SummaryStatistics()).toArray(SummaryStatistics[]::new);
    }

    private static void addIfKnown(SummaryStatistics statistics, double value) {
        if (!Double.isNaN(value)) {
            statistics.addValue(value);
        }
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
