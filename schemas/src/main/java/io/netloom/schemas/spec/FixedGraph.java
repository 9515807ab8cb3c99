package io.netloom.schemas.spec;

/**
 * A simple, connected graph that came from a file, with {@code edgeU < edgeV} and positions in [0, 1]. The demand
 * arrays are empty when flows are to be drawn.
 */
public record FixedGraph(
        short[] edgeU,
        short[] edgeV,
        short[] capacity,
        short[] latency,
        float[] nodeX,
        float[] nodeY,
        short[] demandSource,
        short[] demandSink,
        double[] demandWeight) {

    public int nodes() {
        return nodeX.length;
    }
}
