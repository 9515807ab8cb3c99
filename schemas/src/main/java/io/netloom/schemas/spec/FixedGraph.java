package io.netloom.schemas.spec;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A simple, connected graph that came from a file, with {@code edgeU < edgeV} and positions in [0, 1]. The demand
 * arrays are empty when flows are to be drawn. With {@code real}, {@code capacity} and {@code latency} are empty.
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
        double[] demandWeight,
        @Nullable RealLinks real) {

    public int nodes() {
        return nodeX.length;
    }

    public Optional<RealLinks.ExactScenario> scenario() {
        return Optional.ofNullable(real).map(RealLinks::scenario);
    }
}
