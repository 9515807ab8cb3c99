package io.netloom.model.traffic;

import io.netloom.model.topology.Distances;
import io.netloom.model.topology.Graph;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.IntToDoubleFunction;

/** Scales the flows' weights, so that a load level means the same on every graph. */
public final class Calibration {
    private Calibration() {}

    /** The mean rates at which the busiest link is asked for {@code load} times its capacity. */
    public static double[] meanRates(Graph graph, Demands demands, Distances latency, double load) {
        return meanRates(graph, port -> graph.capacity()[port], demands, latency, load);
    }

    /** The same, in the unit of {@code capacity}, which is by port. */
    public static double[] meanRates(
            Graph graph, IntToDoubleFunction capacity, Demands demands, Distances latency, double load) {
        // Weights from a file may be of any magnitude, and their sums must stay finite.
        double heaviest = Arrays.stream(demands.weight()).max().orElse(1);
        double[] weight = Arrays.stream(demands.weight()).map(w -> w / heaviest).toArray();
        double[] asked = new double[graph.ports()];
        double[] passing = new double[graph.nodes()];
        int[] ports = new int[graph.nodes()];
        PriorityQueue<Long> farthestFirst = new PriorityQueue<>();
        for (int flow = 0; flow < demands.flows(); flow++) {
            int sink = demands.sink()[flow];
            int[] distance = latency.to(sink);
            passing[demands.source()[flow]] = weight[flow];
            farthestFirst.add((long) demands.source()[flow]);
            while (!farthestFirst.isEmpty()) {
                int node = farthestFirst.remove().intValue();
                int count = passing[node] > 0 ? latency.nextHops(node, sink, ports) : 0;
                for (int i = 0; i < count; i++) {
                    int next = graph.neighbour()[ports[i]];
                    if (passing[next] == 0) {
                        farthestFirst.add(((long) -distance[next] << 32) | next);
                    }
                    asked[ports[i]] += passing[node] / count;
                    passing[next] += passing[node] / count;
                }
                passing[node] = 0;
            }
        }
        double busiest = 0;
        for (int port = 0; port < asked.length; port++) {
            busiest = Math.max(busiest, asked[port] / capacity.applyAsDouble(port));
        }
        double scale = load / busiest;
        return Arrays.stream(weight).map(w -> w * scale).toArray();
    }
}
