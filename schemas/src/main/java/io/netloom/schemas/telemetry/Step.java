package io.netloom.schemas.telemetry;

/** A step of the slotted engine. */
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
        implements StepEvent {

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
            int[] routeChanges) {
        public static TrackedFlows zeros(int n) {
            return new TrackedFlows(
                    new short[n],
                    new int[n],
                    new int[n],
                    new int[n],
                    new int[n],
                    new int[n],
                    new int[n],
                    new float[n],
                    new int[n]);
        }
    }
}
