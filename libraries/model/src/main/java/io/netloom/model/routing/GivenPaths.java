package io.netloom.model.routing;

import io.netloom.schemas.spec.RealLinks;
import java.util.List;

/** Follows each flow's path in a scenario file, whether its links are live or not. */
final class GivenPaths extends SinglePathRouter {
    private final List<RealLinks.ExactFlow> flows;

    GivenPaths(RoutingInputs inputs) {
        super(inputs);
        flows = inputs.spec().topology().scenario().orElseThrow().flows();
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
                return inputs.graph().port(node, path[hop + 1]);
            }
        }
        return NONE;
    }
}
