package io.netloom.model.routing;

import io.netloom.model.dynamics.Conditions;
import io.netloom.model.topology.Distances;
import java.util.function.IntBinaryOperator;

/** The routers that go by latency or by hops. Each picks one of the next hops on a shortest path, by a rule of its own. */
final class EqualCost extends SinglePathRouter {
    private final Conditions conditions;
    private final Distances distances;
    private final IntBinaryOperator ticketOfNodeAndFlow;

    private final int[] ports;

    static EqualCost shortestPath(RoutingInputs inputs) {
        int[] sink = inputs.demands().sink();
        return new EqualCost(inputs, inputs.latency(), (node, flow) -> node + sink[flow]);
    }

    static EqualCost ecmp(RoutingInputs inputs) {
        return new EqualCost(inputs, inputs.hops(), SinglePathRouter::hash);
    }

    private EqualCost(RoutingInputs inputs, Distances distances, IntBinaryOperator ticketOfNodeAndFlow) {
        super(inputs);
        this.distances = distances;
        this.ticketOfNodeAndFlow = ticketOfNodeAndFlow;
        conditions = inputs.conditions();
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
