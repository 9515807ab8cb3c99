package io.netloom.schemas.telemetry;

import java.util.List;

/** Up to {@link #MOST} rows of {@code flow_summary}, by ascending flow. */
public record FlowSummaries(String run, int episodeId, String router, List<Row> flows) implements Telemetry {
    public static final int MOST = 4096;

    public record Row(
            int flow,
            int source,
            int sink,
            float meanRate,
            int minHops,
            int minLatency,
            int offered,
            int delivered,
            int dropped,
            int inFlight,
            float lossRatio,
            float meanDelay,
            float delayStd,
            float p50Delay,
            float p95Delay,
            float p99Delay,
            int maxDelay,
            float meanQueueingDelay,
            float meanPathLatency,
            float meanHops,
            int routeChanges) {}
}
