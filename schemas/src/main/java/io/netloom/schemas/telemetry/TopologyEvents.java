package io.netloom.schemas.telemetry;

import java.util.List;

/** Up to {@link #MOST} of an episode's failures and degradations, ordered by start. */
public record TopologyEvents(String run, int episodeId, List<Row> events) implements Telemetry {
    public static final int MOST = 4096;

    public record Row(String kind, int start, int end, int node, int edgeU, int edgeV, float factor) {}
}
