package io.netloom.model.slotted;

import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/** The stored graph at one step, as matrices, with the slowest and plainest algorithms. */
final class NaiveNetwork {
    final int nodes;
    final int[][] capacity;
    final int[][] latency;
    final int[] buffer;
    final boolean[] failed;

    NaiveNetwork(EpisodeHead head, int bufferSteps, List<TopologyEvents.Row> events, int step) {
        nodes = head.nodeRole().length;
        capacity = new int[nodes][nodes];
        latency = new int[nodes][nodes];
        buffer = new int[nodes];
        failed = new boolean[nodes];
        List<TopologyEvents.Row> active =
                events.stream().filter(e -> e.start() <= step && step < e.end()).toList();
        for (int edge = 0; edge < head.edgeU().length; edge++) {
            int u = head.edgeU()[edge];
            int v = head.edgeV()[edge];
            int intact = head.capacity()[edge];
            int now = intact;
            for (TopologyEvents.Row event : active) {
                if (event.node() == u || event.node() == v) {
                    failed[event.node()] = true;
                    now = 0;
                } else if (event.edgeU() == u && event.edgeV() == v) {
                    int degraded = (int) Math.max(1, Math.floor(intact * (double) event.factor()));
                    now = Math.min(now, event.kind().equals("link_failure") ? 0 : degraded);
                }
            }
            for (int[] link : new int[][] {{u, v}, {v, u}}) {
                capacity[link[0]][link[1]] = now;
                latency[link[0]][link[1]] = head.latency()[edge];
                buffer[link[0]] = Math.min(32767, buffer[link[0]] + bufferSteps * intact);
            }
        }
    }

    List<Integer> neighbours(int v) {
        return IntStream.range(0, nodes).filter(u -> capacity[v][u] > 0).boxed().toList();
    }

    /** Bellman and Ford's algorithm. */
    double[] distances(int sink, ToDoubleBiFunction<Integer, Integer> cost) {
        double[] distance = new double[nodes];
        Arrays.fill(distance, Double.POSITIVE_INFINITY);
        distance[sink] = 0;
        double[] before;
        do {
            before = distance.clone();
            for (int v = 0; v < nodes; v++) {
                for (int u = 0; u < nodes; u++) {
                    if (capacity[v][u] > 0) {
                        distance[v] = Math.min(distance[v], cost.applyAsDouble(v, u) + distance[u]);
                    }
                }
            }
        } while (!Arrays.equals(before, distance));
        return distance;
    }

    double[] hops(int sink) {
        return distances(sink, (v, u) -> 1);
    }

    double[] latencies(int sink) {
        return distances(sink, (v, u) -> latency[v][u]);
    }

    /** Writes out the field's equations for one sink, and solves them by Gauss-Jordan elimination. */
    double[] potential(int sink, double[] smoothed) {
        double[] hops = hops(sink);
        double[][] rows = new double[nodes][nodes + 1];
        for (int v = 0; v < nodes; v++) {
            if (v == sink || Double.isInfinite(hops[v])) {
                rows[v][v] = 1;
            } else {
                for (int u : neighbours(v)) {
                    rows[v][v] += (double) capacity[v][u] / latency[v][u];
                    rows[v][u] -= (double) capacity[v][u] / latency[v][u];
                }
                rows[v][nodes] = 1 + 32 * smoothed[v] / buffer[v];
            }
        }
        for (int pivot = 0; pivot < nodes; pivot++) {
            for (int row = 0; row < nodes; row++) {
                double times = rows[row][pivot] / rows[pivot][pivot];
                for (int column = 0; row != pivot && column <= nodes; column++) {
                    rows[row][column] -= times * rows[pivot][column];
                }
            }
        }
        return IntStream.range(0, nodes)
                .mapToDouble(v -> Double.isInfinite(hops[v]) ? Double.NaN : rows[v][nodes] / rows[v][v])
                .toArray();
    }
}
