package io.netloom.report.capture;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One map of bpftrace. Quantiles are midpoints of buckets; {@code maxBucket} is the top of the last bucket in use. */
public record BpfHistogram(
        String label,
        List<HistogramBucket> buckets,
        long total,
        @Nullable Double p50,
        @Nullable Double p99,
        @Nullable Double maxBucket) {

    /** An open end is null, and a bucket of one value has it as both bounds. */
    public record HistogramBucket(
            String range, @Nullable Double low, @Nullable Double high, long count) {

        /** An open bucket has only its finite bound to offer. */
        @Nullable
        Double midpoint() {
            return low == null || high == null ? top() : Double.valueOf((low + high) / 2);
        }

        @Nullable
        Double top() {
            return high == null ? low : high;
        }
    }

    /** {@code map} is as a script names it, such as {@code @usecs[java]}. */
    static BpfHistogram of(String map, List<HistogramBucket> buckets) {
        String label = map.replaceFirst("^@(?=\\w)", "");
        long total = buckets.stream().mapToLong(HistogramBucket::count).sum();
        if (total == 0) {
            return new BpfHistogram(label, buckets, 0, null, null, null);
        }
        return new BpfHistogram(
                label,
                buckets,
                total,
                holding(buckets, 0.50 * total).midpoint(),
                holding(buckets, 0.99 * total).midpoint(),
                holding(buckets, (double) total).top());
    }

    private static HistogramBucket holding(List<HistogramBucket> buckets, double rank) {
        int index = 0;
        for (long seen = buckets.get(0).count(); seen < rank && index + 1 < buckets.size(); ) {
            seen += buckets.get(++index).count();
        }
        return buckets.get(index);
    }
}
