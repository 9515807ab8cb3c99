package io.netloom.schemas.telemetry;

import java.util.List;

/** Up to {@link FlowSummaries#MOST} rows of the packet engine's {@code flow_summary}, by ascending flow. */
public record PacketFlowSummaries(String run, int episodeId, String router, List<FlowResult> flows)
        implements Telemetry {
    public record FlowResult(
            int flow,
            int source,
            int sink,
            float meanRate,
            int minHops,
            float minLatency,
            long offered,
            long delivered,
            long dropped,
            long inFlight,
            float lossRatio,
            float meanDelay,
            float delayStd,
            float p50Delay,
            float p95Delay,
            float p99Delay,
            float maxDelay,
            float meanQueueingDelay,
            float meanPathLatency,
            float meanHops,
            int routeChanges,
            int trafficClass,
            long deliveredBits,
            float jitter) {}
}
