package io.netloom.schemas.telemetry;

import java.util.List;

/** Preferred paths that are new at this step, by ascending flow. One event holds up to {@link #MOST_NODES} nodes. */
public record FlowPaths(String run, int episodeId, String router, int step, List<Row> paths) implements Telemetry {
    public static final int MOST_NODES = 65_536;

    public record Row(int flow, short[] path) {}
}
