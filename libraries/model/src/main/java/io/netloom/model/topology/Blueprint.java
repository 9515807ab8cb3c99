package io.netloom.model.topology;

import io.netloom.schemas.spec.FixedGraph;
import java.util.stream.IntStream;

/** A simple, connected graph as the dataset stores it: columns by edge, with {@code edgeU < edgeV}, and by node. */
public record Blueprint(int[] edgeU, int[] edgeV, int[] capacity, int[] latency, int[] role, float[] x, float[] y) {

    static Blueprint of(FixedGraph graph) {
        return new Blueprint(
                widen(graph.edgeU()),
                widen(graph.edgeV()),
                widen(graph.capacity()),
                widen(graph.latency()),
                new int[graph.nodes()],
                graph.nodeX(),
                graph.nodeY());
    }

    private static int[] widen(short[] values) {
        return IntStream.range(0, values.length).map(i -> values[i]).toArray();
    }
}
