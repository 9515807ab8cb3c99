package io.netloom.schemas.telemetry;

/**
 * The state of the network under one router at the end of one step. {@code potential} is empty except for the
 * potential router on the field's stride.
 */
public record Step(
        String run,
        int episodeId,
        String router,
        int step,
        int offered,
        int admitted,
        int delivered,
        int dropped,
        int queued,
        int inTransit,
        float meanDelay,
        int routeChanges,
        short[] queueDepth,
        short[] nodeDropped,
        short[] loadUv,
        short[] loadVu,
        TrackedFlows flows,
        float[] potential)
        implements Telemetry {

    /** One entry for each tracked flow. */
    public record TrackedFlows(
            short[] mmppState,
            int[] offered,
            int[] admitted,
            int[] delivered,
            int[] dropped,
            int[] queued,
            int[] inTransit,
            float[] meanDelay,
            int[] routeChanges) {}
}
