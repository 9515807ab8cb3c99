package io.netloom.model.topology;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec.Network;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Random points in the unit square, where the odds of an edge fall off exponentially with its length. */
final class Waxman {
    /** The length over which the odds fall by a factor of e: a tenth of the diagonal. */
    private static final double RANGE = 0.1 * StrictMath.sqrt(2);

    private Waxman() {}

    static Blueprint generate(int size, Network network, SplitMix random) {
        Sketch sketch = new Sketch(size);
        for (int node = 0; node < size; node++) {
            sketch.x[node] = (float) random.nextDouble();
            sketch.y[node] = (float) random.nextDouble();
        }
        ErdosRenyi.scatterEdges(sketch, (u, v) -> StrictMath.exp(-length(sketch, u, v) / RANGE), random);
        Blueprint graph = sketch.finish(network, random);
        int[] latencies = graph.latency().clone();
        Arrays.sort(latencies);
        List<Integer> byLength = IntStream.range(0, latencies.length)
                .boxed()
                .sorted(Comparator.comparingDouble(e -> length(sketch, graph.edgeU()[e], graph.edgeV()[e])))
                .toList();
        for (int rank = 0; rank < latencies.length; rank++) {
            graph.latency()[byLength.get(rank)] = latencies[rank];
        }
        return graph;
    }

    private static double length(Sketch sketch, int u, int v) {
        double dx = (double) sketch.x[u] - sketch.x[v];
        double dy = (double) sketch.y[u] - sketch.y[v];
        return StrictMath.sqrt(dx * dx + dy * dy);
    }
}
