package io.netloom.model.standard;

import io.netloom.model.routing.PreferredPaths;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reports the preferred paths that are new at a step, if the sweep asks for them. */
public record PathReport(String run, EpisodeSpec spec, String router, Consumer<Telemetry> listener) {
    /** {@code count} is what {@link PreferredPaths#retrace} returned. */
    public void send(int step, PreferredPaths paths, int count) {
        if (!spec.telemetry().paths() || count == 0) {
            return;
        }

        List<FlowPaths.Row> rows = new ArrayList<>();
        int nodes = 0;
        for (int i = 0; i < count; i++) {
            int flow = paths.changed()[i];
            short[] path = paths.nodes(flow);
            if (nodes + path.length > FlowPaths.MOST_NODES) {
                listener.accept(new FlowPaths(run, spec.episodeId(), router, step, rows));
                rows = new ArrayList<>();
                nodes = 0;
            }
            rows.add(new FlowPaths.Row(flow, path));
            nodes += path.length;
        }
        listener.accept(new FlowPaths(run, spec.episodeId(), router, step, rows));
    }
}
