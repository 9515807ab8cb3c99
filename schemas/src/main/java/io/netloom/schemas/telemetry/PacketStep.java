package io.netloom.schemas.telemetry;

import org.jspecify.annotations.Nullable;

/** A step of the packet engine. It lasts {@code stepS} seconds. The lists whose names end in a direction are by edge. */
public record PacketStep(
        String run,
        int episodeId,
        String router,
        int step,
        double stepS,
        int offered,
        int admitted,
        int delivered,
        int dropped,
        int queued,
        int inTransit,
        float meanDelay,
        int routeChanges,
        long deliveredBits,
        int[] queueDepth,
        int[] nodeDropped,
        int[] loadUv,
        int[] loadVu,
        long[] bitsUv,
        long[] bitsVu,
        int[] queuedUv,
        int[] queuedVu,
        int[] droppedUv,
        int[] droppedVu,
        Step.TrackedFlows flows,
        float[] potential,
        @Nullable TrackedConnections connections)
        implements StepEvent {
    /** One entry for each tracked flow, if the flows use TCP. */
    public record TrackedConnections(int[] openTransfers, long[] window, float[] rtt) {}
}
