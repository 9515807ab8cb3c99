package io.netloom.model.topology;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Gives each possible source or sink some hosts, which take that role over. Nodes and edges keep their numbers. */
public final class Hosts {
    private static final int ROLE_WITH_HOSTS = 3;

    /** The share of a drawing's side that is cleared for hosts along each border. */
    private static final double MARGIN = 0.1;

    private Hosts() {}

    /** The hosts and their edges come last. Those edges have a capacity and a latency of 0, for the caller to replace. */
    public static Blueprint attach(Blueprint switches, int perEndpoint) {
        Graph graph = Graph.of(switches);
        int[] endpoints = graph.endpoints();
        int nodes = graph.nodes() + endpoints.length * perEndpoint;
        int edges = graph.edges() + endpoints.length * perEndpoint;
        var all = new Blueprint(
                Arrays.copyOf(switches.edgeU(), edges),
                Arrays.copyOf(switches.edgeV(), edges),
                Arrays.copyOf(switches.capacity(), edges),
                Arrays.copyOf(switches.latency(), edges),
                Arrays.copyOf(switches.role(), nodes),
                inset(switches.x(), nodes),
                inset(switches.y(), nodes));
        int host = graph.nodes();
        for (int node : endpoints) {
            all.role()[node] = ROLE_WITH_HOSTS;
            double radius = Math.min(MARGIN, 0.4 * nearest(all, graph.nodes(), node));
            double away = awayFromNeighbours(graph, node);
            for (int i = 0; i < perEndpoint; i++, host++) {
                double angle = away + Math.PI * ((i + 0.5) / perEndpoint - 0.5);
                all.x()[host] = withinDrawing(all.x()[node] + radius * StrictMath.cos(angle));
                all.y()[host] = withinDrawing(all.y()[node] + radius * StrictMath.sin(angle));
                all.edgeU()[graph.edges() + host - graph.nodes()] = node;
                all.edgeV()[graph.edges() + host - graph.nodes()] = host;
            }
        }
        return all;
    }

    private static float[] inset(float[] positions, int length) {
        float[] inset = new float[length];
        for (int node = 0; node < positions.length; node++) {
            inset[node] = (float) (MARGIN + (1 - 2 * MARGIN) * positions[node]);
        }
        return inset;
    }

    private static float withinDrawing(double position) {
        return (float) Math.max(0, Math.min(1, position));
    }

    /** The distance to the nearest of the first nodes that lies elsewhere. */
    private static double nearest(Blueprint drawing, int among, int node) {
        return Math.sqrt(IntStream.range(0, among)
                .mapToDouble(other ->
                        square(drawing.x()[other] - drawing.x()[node]) + square(drawing.y()[other] - drawing.y()[node]))
                .filter(squared -> squared > 0)
                .min()
                .orElse(1));
    }

    private static double square(double value) {
        return value * value;
    }

    private static double awayFromNeighbours(Graph graph, int node) {
        double x = 0;
        double y = 0;
        for (int port = graph.firstPort()[node]; port < graph.firstPort()[node + 1]; port++) {
            x += graph.blueprint().x()[node] - graph.blueprint().x()[graph.neighbour()[port]];
            y += graph.blueprint().y()[node] - graph.blueprint().y()[graph.neighbour()[port]];
        }
        return StrictMath.atan2(y, x);
    }
}
