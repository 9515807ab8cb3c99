package io.netloom.model.routing;

import io.netloom.model.random.SplitMix;

/** A router with fixed routes that gives each flow one path. */
abstract class SinglePathRouter implements FixedRouter {
    final RoutingInputs inputs;
    final int[] sink;

    SinglePathRouter(RoutingInputs inputs) {
        this.inputs = inputs;
        sink = inputs.demands().sink();
    }

    /** Settles a tie between next hops, differently for each flow and node. */
    static int hash(int node, int flow) {
        return (int) (SplitMix.mix(((long) flow << 32) | node) >>> 33);
    }

    @Override
    public final void ask(int flow, double rate, double[] asked) {
        for (int node = inputs.demands().source()[flow]; node != sink[flow]; ) {
            int port = choose(node, flow, inputs.conditions().capacity());
            if (port == NONE) {
                return;
            }
            asked[port] += rate;
            node = inputs.graph().neighbour()[port];
        }
    }
}
