package io.netloom.schemas.telemetry;

import java.util.List;

/** Up to {@link #MOST} rows of {@code transfers}, in the order in which they ended. The episode's end ends all that are open. */
public record EndedTransfers(String run, int episodeId, String router, List<TransferResult> transfers)
        implements Telemetry {
    public static final int MOST = 4096;

    /** What {@code bytes} is for a transfer that never ends. */
    public static final long ENDLESS = -1;

    public record TransferResult(
            int flow,
            int transfer,
            long bytes,
            double startS,
            double completionS,
            float slowdown,
            long retransmissions,
            int timeouts,
            long deliveredBytes) {}
}
