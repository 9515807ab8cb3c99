package io.netloom.model.catalogue;

import io.netloom.model.dynamics.RandomEvents;
import io.netloom.model.topology.GraphSize;
import io.netloom.model.topology.Topologies;
import io.netloom.model.traffic.Demands;
import io.netloom.schemas.spec.EpisodeSpec;

/** How large an episode is. {@code events} counts its failures and degradations. */
public record EpisodeSize(int nodes, int edges, long flows, int trackedFlows, long events) {
    public static final int MOST_STEPS = 1_000_000;

    /** Known without drawing the graph. */
    public static EpisodeSize planned(EpisodeSpec spec) {
        GraphSize graph = Topologies.size(spec);
        return of(spec, graph.nodes(), graph.edges(), Demands.count(spec, graph.nodes()));
    }

    /** Of an episode whose graph and flows have been drawn. */
    static EpisodeSize of(EpisodeSpec spec, int nodes, int edges, long flows) {
        return new EpisodeSize(
                nodes,
                edges,
                flows,
                (int) Math.min(flows, spec.telemetry().trackedFlows()),
                RandomEvents.count(spec.dynamics().value(), edges, spec.steps())
                        + spec.experimentOrNone().events().size());
    }
}
