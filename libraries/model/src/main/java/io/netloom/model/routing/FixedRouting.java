package io.netloom.model.routing;

import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.random.EpisodeSeed;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.spec.OwnInputs;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An entry of the catalogue of routers with fixed routes, which the engines share, or one of the user's own. */
public record FixedRouting(RouterTraits traits, Function<RoutingInputs, FixedRouter> create) {
    /** Those that run on any graph. */
    public static final List<FixedRouting> COMMON = List.of(
            new FixedRouting(fixed("shortest_path").asUsual(), EqualCost::shortestPath),
            new FixedRouting(fixed("ecmp").asUsual(), EqualCost::ecmp),
            new FixedRouting(fixed("inverse_capacity"), LeastCost::byInverseCapacity),
            new FixedRouting(fixed("spray").usingSeveralPaths(), Spray::new));

    public static final FixedRouting GIVEN = new FixedRouting(fixed("given").needingPaths(), GivenPaths::new);

    /** A built-in one, or one that the episode defines. */
    public static FixedRouting named(String name, EpisodeSpec spec) {
        return spec.experimentOrNone()
                .router(name)
                .map(own -> new FixedRouting(RouterTraits.of(own), inputs -> create(own, inputs)))
                .or(() -> Stream.concat(COMMON.stream(), Stream.of(GIVEN))
                        .filter(listed -> listed.traits.name().equals(name))
                        .findFirst())
                .orElseThrow(() -> new IllegalArgumentException("unknown router \"" + name + "\""));
    }

    /** By flow: the ports that {@code shortest_path} takes. */
    public static List<int[]> shortestPaths(RoutingInputs atRest) {
        SinglePathRouter router = EqualCost.shortestPath(atRest);
        router.prepare(0);
        return IntStream.range(0, atRest.demands().flows())
                .mapToObj(flow -> router.path(flow).toArray())
                .toList();
    }

    private static RouterTraits fixed(String name) {
        return RouterTraits.named(name).withFixedRoutes();
    }

    /** A file gives hosts' links no weight. They come last, and no route has a choice of them, so any will do. */
    private static double[] withHostLinks(double[] weights, RoutingInputs inputs) {
        return IntStream.range(0, inputs.graph().ports())
                .mapToDouble(link -> weights[link < weights.length ? link : 0])
                .toArray();
    }

    private static FixedRouter create(Experiment.OwnRouter own, RoutingInputs inputs) {
        Optional<OwnInputs.OwnRouting> file = inputs.spec().topology().own().routing(own.name());
        return switch (own.basis()) {
            case WEIGHTS ->
                LeastCost.byWeights(inputs, withHostLinks(file.orElseThrow().weights(), inputs));
            case PATHS -> new ListedPaths(inputs, file.orElseThrow().paths());
            case RANDOM_WEIGHTS ->
                LeastCost.byDrawnWeights(inputs, EpisodeSeed.of(inputs.spec()).stream("weights").stream(own.name()));
            case POLICY -> throw new IllegalArgumentException("the router " + own.name() + " has no fixed routes");
        };
    }
}
