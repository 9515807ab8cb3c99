package io.netloom.schemas.telemetry;

/** A row of the slotted engine's {@code router_summary}. */
public record RouterSummary(
        String run,
        int episodeId,
        String router,
        int offered,
        int delivered,
        int dropped,
        int inFlight,
        float lossRatio,
        float meanDelay,
        float p99Delay,
        float meanQueue,
        int maxQueue,
        float linkUtilisation,
        float linkSaturation,
        int routeChanges)
        implements RouterEnd {}
