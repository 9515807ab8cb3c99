package io.netloom.model.routing;

import io.netloom.model.topology.Graph;

/** Shortest paths over links that cost more the fuller the buffer at their far end is. */
public final class Adaptive implements Router {
    private static final int PERIOD = 10;

    private final RoutingInputs inputs;
    private final Graph graph;
    private final int[] sink;
    private final double[] cost;
    private final CostTable table;

    public Adaptive(RoutingInputs inputs) {
        this.inputs = inputs;
        graph = inputs.graph();
        sink = inputs.demands().sink();
        cost = new double[graph.ports()];
        table = new CostTable(graph, inputs.demands().sinks(), cost, inputs.latency());
    }

    @Override
    public boolean prepare(int step) {
        if (step % PERIOD != 0 && !inputs.conditions().capacityChanged(step)) {
            return false;
        }
        int[] capacity = inputs.conditions().capacity();
        double[] smoothed = inputs.queues().byNode();
        for (int port = 0; port < cost.length; port++) {
            cost[port] = capacity[port] == 0
                    ? Double.POSITIVE_INFINITY
                    : inputs.transit()[port] + smoothed[graph.neighbour()[port]] / inputs.throughput(port);
        }
        table.recompute();
        return true;
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        int port = table.cheapest(node, sink[flow]);
        return port != NONE && room[port] > 0 ? port : NONE;
    }
}
