package io.netloom.console.design;

import io.netloom.dataset.Table;
import io.netloom.sweep.Scale;
import io.netloom.sweep.Sweep;
import java.util.EnumMap;
import java.util.Map;

/**
 * What a sweep will make and cost. Rows are exact, but for {@code flow_paths}, which has at least this many. Bytes and
 * time scale from measured runs, and caches come on top.
 */
record SweepEstimate(Map<Table, Long> rows, long bytes, double cpuSeconds) {
    private static final double BYTES_PER_SHARD = 25_000;
    private static final double START_SECONDS = 10;
    private static final double SECONDS_PER_STEP = 20e-6;
    private static final double SECONDS_PER_VALUE = 0.2e-6;
    private static final double SECONDS_PER_FIELD_CELL = 2e-9;

    static SweepEstimate of(Sweep sweep) {
        Map<Table, Long> rows = new EnumMap<>(Table.class);
        double bytes = 0;
        double seconds = 0;
        for (int cell = 0; cell < sweep.plan().cells(); cell++) {
            Scale scale = sweep.plan().scale(cell);
            for (Map.Entry<Table, Long> table : rowsOfEpisode(sweep, scale).entrySet()) {
                rows.merge(table.getKey(), table.getValue() * sweep.replicates(), SweepEstimate::saturatedSum);
                bytes += (double) table.getValue() * bytesOfRow(table.getKey(), scale);
            }
            seconds += secondsOfEpisode(sweep, scale);
        }
        return new SweepEstimate(
                rows,
                (long) (bytes * sweep.replicates()
                        + BYTES_PER_SHARD * sweep.plan().shards()),
                seconds * sweep.replicates());
    }

    /** The time from start to end, if the work spreads evenly. */
    double seconds(int cores) {
        return START_SECONDS + cpuSeconds / cores;
    }

    private static Map<Table, Long> rowsOfEpisode(Sweep sweep, Scale scale) {
        long routers = sweep.routers().size();
        long steps = routers * sweep.steps();
        Map<Table, Long> rows = new EnumMap<>(Map.of(
                Table.EPISODES,
                1L,
                Table.EVENTS,
                scale.events(),
                Table.ROUTER_SUMMARY,
                routers,
                Table.FLOW_SUMMARY,
                routers * scale.flows(),
                Table.FLOW_TELEMETRY,
                steps * scale.trackedFlows(),
                Table.NETWORK_TELEMETRY,
                steps,
                Table.LINK_TELEMETRY,
                steps));
        if (sweep.routers().contains("potential")) {
            rows.put(
                    Table.POTENTIAL_FIELD,
                    (sweep.steps() - 1L) / sweep.telemetry().fieldStride() + 1);
        }
        if (sweep.telemetry().paths()) {
            rows.put(Table.FLOW_PATHS, routers * scale.flows());
        }
        return rows;
    }

    private static double bytesOfRow(Table table, Scale scale) {
        return switch (table) {
            case EPISODES -> 14.0 * scale.nodes() + 10.0 * scale.flows();
            case EVENTS, ROUTER_SUMMARY -> 30;
            case FLOW_SUMMARY -> 30;
            case FLOW_TELEMETRY -> 3.5;
            case NETWORK_TELEMETRY -> 15 + 0.39 * scale.nodes();
            case LINK_TELEMETRY -> 10 + 0.53 * scale.edges();
            case POTENTIAL_FIELD -> 2.8 * scale.nodes() * scale.trackedFlows();
            case FLOW_PATHS -> 6;
        };
    }

    private static double secondsOfEpisode(Sweep sweep, Scale scale) {
        double values = 2.0 * scale.nodes() + 2.0 * scale.edges() + 9.0 * scale.trackedFlows();
        double field = sweep.routers().contains("potential") ? (double) scale.nodes() * scale.nodes() : 0;
        return sweep.steps()
                * (sweep.routers().size() * (SECONDS_PER_STEP + SECONDS_PER_VALUE * values)
                        + SECONDS_PER_FIELD_CELL * field);
    }

    private static long saturatedSum(long a, long b) {
        return a + b < 0 ? Long.MAX_VALUE : a + b;
    }
}
