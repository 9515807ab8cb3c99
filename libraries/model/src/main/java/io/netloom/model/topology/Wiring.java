package io.netloom.model.topology;

import java.util.Arrays;

/** A graph with the rate of each intact link: by port, in the unit in which its engine gives the flows' rates. */
public record Wiring(Graph graph, double[] rate) {
    /** For an engine whose capacities are those rates. */
    public static Wiring of(Graph graph) {
        return new Wiring(
                graph, Arrays.stream(graph.capacity()).asDoubleStream().toArray());
    }
}
