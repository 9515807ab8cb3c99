package io.netloom.model.packet;

import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.topology.Graph;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.RealLinks;
import java.util.List;

/** Follows each flow's path in a scenario file, whether its links are live or not. */
final class GivenPaths implements Router {
    private final Graph graph;
    private final List<RealLinks.ExactFlow> flows;

    GivenPaths(RoutingInputs inputs, EpisodeSpec spec) {
        graph = inputs.graph();
        flows = spec.topology().scenario().orElseThrow().flows();
    }

    @Override
    public boolean prepare(int step) {
        return false;
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        short[] path = flows.get(flow).path();
        for (int hop = 0; hop < path.length - 1; hop++) {
            if (path[hop] == node) {
                return graph.port(node, path[hop + 1]);
            }
        }
        return NONE;
    }
}
