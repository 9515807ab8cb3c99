package io.netloom.report.capture;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scrape. The samples include those that the histograms were made from. */
public record Prometheus(List<Histogram> histograms, List<MetricSample> samples) {
    /** One line of the scrape. */
    public record MetricSample(String name, Map<String, String> labels, double value) {}

    /** A quantile is null where Prometheus gives NaN, as it does when nothing was observed. */
    public record Histogram(
            String name,
            Map<String, String> labels,
            double count,
            @Nullable Double sum,
            @Nullable Double p50,
            @Nullable Double p95,
            @Nullable Double p99) {}
}
