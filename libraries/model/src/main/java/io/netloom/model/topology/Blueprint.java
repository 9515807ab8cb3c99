package io.netloom.model.topology;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.FixedGraph;
import java.util.Arrays;
import java.util.function.Function;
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

    /** A file's nodes and edges, each of which draws its capacity and latency as a generated one does. */
    public static Blueprint drawingLinks(FixedGraph graph, EpisodeSpec.Network network, SplitMix random) {
        int edges = graph.edgeU().length;
        return new Blueprint(
                widen(graph.edgeU()),
                widen(graph.edgeV()),
                IntStream.range(0, edges)
                        .map(edge -> random.pick(network.capacities()))
                        .toArray(),
                IntStream.range(0, edges)
                        .map(edge -> random.pick(network.latencies()))
                        .toArray(),
                new int[graph.nodes()],
                graph.nodeX(),
                graph.nodeY());
    }

    /** The nodes and edges of a row of {@code episodes}, whose columns {@code episode} gives. It has no positions. */
    public static Blueprint stored(Function<String, double[]> episode, int[] capacity, int[] latency) {
        int[] role = whole(episode.apply("node_role"));
        return new Blueprint(
                whole(episode.apply("edge_u")),
                whole(episode.apply("edge_v")),
                capacity,
                latency,
                role,
                new float[role.length],
                new float[role.length]);
    }

    /** A column of whole numbers. */
    public static int[] whole(double[] values) {
        return Arrays.stream(values).mapToInt(value -> (int) value).toArray();
    }

    private static int[] widen(short[] values) {
        return IntStream.range(0, values.length).map(i -> values[i]).toArray();
    }
}
