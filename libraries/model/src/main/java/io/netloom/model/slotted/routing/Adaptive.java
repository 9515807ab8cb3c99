package io.netloom.model.slotted.routing;

import io.netloom.model.topology.Graph;

/** Shortest paths over links that cost more the fuller the buffer at their far end is. */
final class Adaptive implements Router {
    private static final int PERIOD = 10;

    private final RoutingInputs view;
    private final Graph graph;
    private final int[] sink;
    private final double[] cost;
    private final CostTable table;

    Adaptive(RoutingInputs view) {
        this.view = view;
        graph = view.graph();
        sink = view.demands().sink();
        cost = new double[graph.ports()];
        table = new CostTable(graph, view.demands().sinks(), cost, view.latency());
    }

    @Override
    public boolean prepare(int step) {
        if (step % PERIOD != 0 && !view.conditions().capacityChanged(step)) {
            return false;
        }
        int[] capacity = view.conditions().capacity();
        double[] smoothed = view.buffers().smoothed();
        for (int port = 0; port < cost.length; port++) {
            cost[port] = capacity[port] == 0
                    ? Double.POSITIVE_INFINITY
                    : graph.latency()[port] + smoothed[graph.neighbour()[port]] / capacity[port];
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
