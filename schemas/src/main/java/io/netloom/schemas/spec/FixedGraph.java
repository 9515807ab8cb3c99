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
        @Nullable RealLinks real,
        @Nullable OwnInputs own) {
    public int nodes() {
        return nodeX.length;
    }

    public Optional<RealLinks.ExactScenario> scenario() {
        return Optional.ofNullable(real).map(RealLinks::scenario);
    }

    public OwnInputs ownOrNone() {
        return own == null ? OwnInputs.NONE : own;
    }

    /** Of its series of demands, or 0. */
    public int matrices() {
        return ownOrNone().series().length / Math.max(1, demandSource.length);
    }

    /** Inputs that say nothing are left out, so that the graph keeps the form that every release reads. */
    public FixedGraph with(OwnInputs inputs) {
        if (inputs.equals(ownOrNone())) {
            return this;
        }
        return new FixedGraph(
                edgeU,
                edgeV,
                capacity,
                latency,
                nodeX,
                nodeY,
                demandSource,
                demandSink,
                demandWeight,
                real,
                inputs.isEmpty() ? null : inputs);
    }

    public FixedGraph withDemands(short[] sources, short[] sinks, double[] weights) {
        return new FixedGraph(edgeU, edgeV, capacity, latency, nodeX, nodeY, sources, sinks, weights, real, own);
    }
}
