package io.netloom.model.load;

import io.netloom.model.Engine;
import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.routing.FixedRouter;
import io.netloom.model.routing.FixedRouting;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.topology.Blueprint;
import io.netloom.model.traffic.Demands;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What flows ask of an intact network's links under a router with fixed routes.
 *
 * @param asked by port, in the unit of the flows' rates
 * @param rate by port, what the link carries
 */
public record LinkAsks(double[] asked, double[] rate) {
    static LinkAsks of(RoutingInputs atRest, String router, double[] flowRates) {
        FixedRouter routes = FixedRouting.named(router, atRest.spec()).create().apply(atRest);
        routes.prepare(0);
        double[] asked = new double[atRest.graph().ports()];
        for (int flow = 0; flow < flowRates.length; flow++) {
            routes.ask(flow, flowRates[flow], asked);
        }
        return new LinkAsks(asked, atRest.rate());
    }

    /**
     * The {@link #busiest()} of a stored episode, under each of its routers that has fixed routes.
     *
     * @param episode gives a column of its row of {@code episodes}
     */
    public static Map<String, Double> busiestByRouter(
            Engine engine, EpisodeOutline outline, Function<String, double[]> episode) {
        var flows = new Demands(
                Blueprint.whole(episode.apply("flow_source")),
                Blueprint.whole(episode.apply("flow_sink")),
                episode.apply("flow_mean_rate"));
        RoutingInputs atRest = RoutingInputs.atRest(outline.spec(), engine.wiring(episode), flows);
        return outline.routers().stream()
                .filter(RouterTraits::hasFixedRoutes)
                .map(RouterTraits::name)
                .collect(Collectors.toMap(
                        router -> router,
                        router -> of(atRest, router, flows.weight()).busiest()));
    }

    /** The largest share of its capacity that a link is asked for. */
    double busiest() {
        return IntStream.range(0, asked.length)
                .mapToDouble(port -> asked[port] / rate[port])
                .max()
                .orElseThrow();
    }
}
