package io.netloom.schemas.telemetry;

/** A row of the packet engine's {@code router_summary}. */
public record PacketRouterSummary(
        String run,
        int episodeId,
        String router,
        long offered,
        long delivered,
        long dropped,
        long inFlight,
        float lossRatio,
        float meanDelay,
        float p99Delay,
        float meanQueue,
        int maxQueue,
        float linkUtilisation,
        float linkSaturation,
        long routeChanges,
        float throughput)
        implements RouterEnd {}
