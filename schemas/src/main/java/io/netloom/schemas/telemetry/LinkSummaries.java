package io.netloom.schemas.telemetry;

import java.util.List;

/** Up to {@link #MOST} rows of {@code link_summary}, by ascending link and queue. */
public record LinkSummaries(String run, int episodeId, String router, List<QueueResult> queues) implements Telemetry {
    public static final int MOST = 4096;

    public record QueueResult(
            int link,
            int queue,
            int source,
            int target,
            long offered,
            long sent,
            long dropped,
            long sentBits,
            float utilisation,
            float meanOccupancy,
            int peakOccupancy,
            float lossRatio) {}
}
