package io.netloom.model.routing;

import io.netloom.model.dynamics.Conditions;
import io.netloom.model.random.SplitMix;
import io.netloom.model.topology.Distances;
import java.util.function.IntBinaryOperator;

/** The routers that ignore queues. Each picks one of the next hops on a shortest path, by a rule of its own. */
public final class EqualCost implements Router {
    private final Conditions conditions;
    private final Distances distances;
    private final IntBinaryOperator ticketOfNodeAndFlow;
    private final int[] sink;
    private final int[] ports;

    public static Router shortestPath(RoutingInputs inputs) {
        int[] sink = inputs.demands().sink();
        return new EqualCost(inputs, inputs.latency(), (node, flow) -> node + sink[flow]);
    }

    public static Router ecmp(RoutingInputs inputs) {
        return new EqualCost(inputs, inputs.hops(), (node, flow) ->
                (int) (SplitMix.mix(((long) flow << 32) | node) >>> 33));
    }

    private EqualCost(RoutingInputs inputs, Distances distances, IntBinaryOperator ticketOfNodeAndFlow) {
        this.distances = distances;
        this.ticketOfNodeAndFlow = ticketOfNodeAndFlow;
        conditions = inputs.conditions();
        sink = inputs.demands().sink();
        ports = new int[inputs.graph().nodes()];
    }

    @Override
    public boolean prepare(int step) {
        return conditions.capacityChanged(step) && distances.follow(conditions.capacity());
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        int count = distances.nextHops(node, sink[flow], ports);
        if (count == 0) {
            return NONE;
        }
        int port = ports[ticketOfNodeAndFlow.applyAsInt(node, flow) % count];
        return room[port] > 0 ? port : NONE;
    }

    @Override
    public double warrant(int node, int sink, int port) {
        return 0;
    }

    @Override
    public double renew(int node, int sink, int port, double warrant) {
        return distances.mayHaveChanged(node, sink) ? VOID : warrant;
    }
}
