package io.netloom.model.routing;

import io.netloom.model.random.SplitMix;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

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
        path(flow).forEach(port -> asked[port] += rate);
    }

    /** The flow's ports, as far as they lead. */
    final IntStream path(int flow) {
        IntUnaryOperator from = node -> node == sink[flow]
                ? NONE
                : choose(node, flow, inputs.conditions().capacity());
        return IntStream.iterate(
                from.applyAsInt(inputs.demands().source()[flow]),
                port -> port != NONE,
                port -> from.applyAsInt(inputs.graph().neighbour()[port]));
    }
}
