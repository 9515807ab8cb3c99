package io.netloom.model.slotted;

import io.netloom.model.random.SplitMix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;

/** The table of routers in docs/model.md, over one look at the network. */
final class NaiveRouter {
    private final String name;
    private final NaiveNetwork network;
    private final double[] smoothed;
    private final IntBinaryOperator backlog;
    private final Map<Integer, double[]> bySink = new HashMap<>();

    NaiveRouter(String name, NaiveNetwork network, double[] smoothed, IntBinaryOperator backlog) {
        this.name = name;
        this.network = network;
        this.smoothed = smoothed.clone();
        this.backlog = backlog;
    }

    /** The neighbours to try, best first. */
    List<Integer> choices(int v, int d, int flow) {
        double[] value = values(d);
        if (!Double.isFinite(value[v])) {
            return List.of();
        }
        return switch (name) {
            case "shortest_path" -> pick(nextHops(v, d), v + d);
            case "ecmp" -> pick(nextHops(v, d), (int) (SplitMix.mix(flow * (1L << 32) + v) >>> 33));
            case "adaptive" -> pick(nextHops(v, d), 0);
            case "backpressure" ->
                ranked(v, u -> backlog.applyAsInt(v, d) - backlog.applyAsInt(u, d) + 8 * (value[v] - value[u]), 0);
            default -> ranked(v, u -> (value[v] - value[u]) / network.latency[v][u], 1e-9 * value[v]);
        };
    }

    /** Each node's potential or distance. */
    double[] values(int sink) {
        return bySink.computeIfAbsent(
                sink, d -> name.equals("potential") ? network.potential(d, smoothed) : network.distances(d, cost()));
    }

    private ToDoubleBiFunction<Integer, Integer> cost() {
        return switch (name) {
            case "shortest_path" -> (v, u) -> network.latency[v][u];
            case "adaptive" -> (v, u) -> network.latency[v][u] + smoothed[u] / network.capacity[v][u];
            default -> (v, u) -> 1;
        };
    }

    private List<Integer> nextHops(int v, int d) {
        return network.neighbours(v).stream()
                .filter(u -> cost().applyAsDouble(v, u) + values(d)[u] == values(d)[v])
                .toList();
    }

    private static List<Integer> pick(List<Integer> nextHops, int number) {
        return List.of(nextHops.get(number % nextHops.size()));
    }

    private List<Integer> ranked(int v, ToDoubleFunction<Integer> merit, double tie) {
        List<Integer> left = new ArrayList<>(network.neighbours(v));
        left.removeIf(u -> merit.applyAsDouble(u) <= tie);
        List<Integer> ranked = new ArrayList<>();
        while (!left.isEmpty()) {
            double best = left.stream().mapToDouble(merit).max().orElseThrow();
            Integer next = left.stream()
                    .filter(u -> merit.applyAsDouble(u) >= best - tie)
                    .min(Comparator.naturalOrder())
                    .orElseThrow();
            left.remove(next);
            ranked.add(next);
        }
        return ranked;
    }
}
