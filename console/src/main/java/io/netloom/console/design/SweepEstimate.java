package io.netloom.console.design;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.table.TableSpec;
import io.netloom.sweep.Sweep;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a sweep will make and cost. Rows are as {@link TableSpec#rows} counts them. Bytes and
 * time scale from measured runs, and caches come on top.
 */
record SweepEstimate(Map<TableSpec, Long> rows, long bytes, double cpuSeconds) {
    private static final double BYTES_PER_SHARD = 25_000;
    private static final double START_SECONDS = 10;

    /** Whatever their size: an episode's job and reports, and a shard's files, seal and commit. */
    private static final double CPU_SECONDS_PER_EPISODE = 0.0015;

    private static final double CPU_SECONDS_PER_SHARD = 0.03;

    /** {@code cpuFactor} corrects what the engine guesses of its own time. */
    static SweepEstimate of(Sweep sweep, double cpuFactor) {
        Map<TableSpec, Long> rows = new LinkedHashMap<>();
        List<TableSpec> tables = sweep.tables();
        double bytes = 0;
        double seconds = 0;
        for (int cell = 0; cell < sweep.plan().cells(); cell++) {
            EpisodeOutline episode = sweep.plan().outline(cell);
            for (TableSpec table : tables) {
                long count = table.rows(episode);
                rows.merge(table, count * sweep.replicates(), SweepEstimate::saturatedSum);
                bytes += (double) count * table.bytesPerRow(episode.size());
            }
            seconds += CPU_SECONDS_PER_EPISODE + cpuFactor * sweep.engine().cpuSeconds(episode);
        }
        return new SweepEstimate(
                rows,
                (long) (bytes * sweep.replicates()
                        + BYTES_PER_SHARD * sweep.plan().shards()),
                seconds * sweep.replicates()
                        + CPU_SECONDS_PER_SHARD * sweep.plan().shards());
    }

    /** The time from start to end, if the work spreads evenly. */
    double seconds(int cores) {
        return START_SECONDS + cpuSeconds / cores;
    }

    private static long saturatedSum(long a, long b) {
        return a + b < 0 ? Long.MAX_VALUE : a + b;
    }
}
