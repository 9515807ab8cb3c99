package io.netloom.schemas.spec;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What further files say of a file's graph.
 *
 * @param series the flows' demands, matrix after matrix, or empty. With one, the graph's own weights decide nothing
 * @param demandUnit the rate of a demand of 1, in the engine's unit. Null unless demands count as they are given
 */
public record OwnInputs(
        List<OwnRouting> routings, float[] series, @Nullable Double demandUnit) {
    public static final OwnInputs NONE = new OwnInputs(List.of(), new float[0], null);

    /** What one of the user's routers has for this graph: {@code weights} by link, or else {@code paths}. */
    public record OwnRouting(String router, double[] weights, List<SharedPath> paths) {}

    /** {@code share} is of the packets from the first node to the last. */
    public record SharedPath(short[] nodes, double share) {}

    public Optional<OwnRouting> routing(String router) {
        return routings.stream()
                .filter(routing -> routing.router.equals(router))
                .findFirst();
    }

    public OwnInputs withRoutings(List<OwnRouting> others) {
        return new OwnInputs(others, series, demandUnit);
    }

    public OwnInputs withDemandUnit(@Nullable Double unit) {
        return new OwnInputs(routings, series, unit);
    }

    boolean isEmpty() {
        return routings.isEmpty() && series.length == 0 && demandUnit == null;
    }
}
