package io.netloom.report.capture;

import io.netloom.report.capture.Prometheus.Histogram;
import io.netloom.report.capture.Prometheus.MetricSample;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers bucket samples into histograms, and estimates quantiles as PromQL's {@code histogram_quantile} does. */
final class PrometheusHistograms {
    private record HistogramSeries(String name, Map<String, String> labels) {}

    private final Map<HistogramSeries, NavigableMap<Double, Double>> countsByBound = new LinkedHashMap<>();
    private final Map<HistogramSeries, Double> others = new HashMap<>();

    void add(MetricSample sample) {
        var labels = new TreeMap<>(sample.labels());
        String bound = sample.name().endsWith("_bucket") ? labels.remove("le") : null;
        if (bound == null) {
            others.put(new HistogramSeries(sample.name(), labels), sample.value());
        } else {
            double upper = PrometheusText.number(bound);
            var series = new HistogramSeries(sample.name().replaceFirst("_bucket$", ""), labels);
            countsByBound.computeIfAbsent(series, key -> new TreeMap<>()).put(upper, sample.value());
        }
    }

    List<Histogram> summaries() {
        return countsByBound.entrySet().stream()
                .map(entry -> summary(entry.getKey(), entry.getValue()))
                .toList();
    }

    private Histogram summary(HistogramSeries series, NavigableMap<Double, Double> counts) {
        // A scrape is not atomic, so a bucket can lag the one below it.
        double total = 0;
        for (var bucket : counts.entrySet()) {
            total = Math.max(total, bucket.getValue());
            bucket.setValue(total);
        }
        return new Histogram(
                series.name(),
                series.labels(),
                others.getOrDefault(new HistogramSeries(series.name() + "_count", series.labels()), total),
                others.get(new HistogramSeries(series.name() + "_sum", series.labels())),
                quantile(counts, 0.50 * total),
                quantile(counts, 0.95 * total),
                quantile(counts, 0.99 * total));
    }

    private static @Nullable Double quantile(NavigableMap<Double, Double> counts, double rank) {
        if (rank == 0 || counts.size() < 2 || !counts.containsKey(Double.POSITIVE_INFINITY)) {
            return null;
        }
        double lower = Math.min(0, counts.firstKey());
        double below = 0;
        for (var bucket : counts.entrySet()) {
            double upper = bucket.getKey();
            if (bucket.getValue() >= rank) {
                double share = (rank - below) / (bucket.getValue() - below);
                return Double.isInfinite(upper) ? lower : lower + (upper - lower) * share;
            }
            lower = upper;
            below = bucket.getValue();
        }
        return null;
    }
}
