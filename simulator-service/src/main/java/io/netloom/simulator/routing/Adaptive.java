package io.netloom.simulator.routing;

import io.netloom.simulator.topology.Graph;
import io.netloom.simulator.topology.NodeHeap;
import java.util.Arrays;

/** Shortest paths over links that cost more the fuller the buffer at their far end is. */
final class Adaptive implements Router {
    private static final int PERIOD = 10;

    private final View view;
    private final Graph graph;
    private final int[] sinks;
    private final double[] cost;
    private final double[][] toSink;
    private final NodeHeap heap = new NodeHeap();

    Adaptive(View view) {
        this.view = view;
        graph = view.graph();
        sinks = view.demands().sinks();
        cost = new double[graph.ports()];
        toSink = new double[graph.nodes()][];
        for (int sink : sinks) {
            toSink[sink] = new double[graph.nodes()];
        }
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
        for (int sink : sinks) {
            double[] distance = toSink[sink];
            Arrays.fill(distance, Double.POSITIVE_INFINITY);
            distance[sink] = 0;
            heap.push(0, sink);
            while (!heap.isEmpty()) {
                int node = heap.pop();
                for (int port = graph.firstPort()[node]; port < graph.firstPort()[node + 1]; port++) {
                    double through = cost[graph.opposite(port)] + distance[node];
                    if (through < distance[graph.neighbour()[port]]) {
                        distance[graph.neighbour()[port]] = through;
                        heap.push((long) through, graph.neighbour()[port]);
                    }
                }
            }
        }
        return true;
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        double[] distance = toSink[view.demands().sink()[flow]];
        if (distance[node] < Double.POSITIVE_INFINITY) {
            for (int port = graph.firstPort()[node]; port < graph.firstPort()[node + 1]; port++) {
                if (cost[port] + distance[graph.neighbour()[port]] == distance[node]) {
                    return room[port] > 0 ? port : NONE;
                }
            }
        }
        return NONE;
    }
}
