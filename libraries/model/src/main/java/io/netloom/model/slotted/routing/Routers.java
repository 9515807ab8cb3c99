package io.netloom.model.slotted.routing;

import static io.netloom.model.catalogue.RouterTraits.named;

import io.netloom.model.routing.Adaptive;
import io.netloom.model.routing.EqualCost;
import io.netloom.model.routing.Potential;
import java.util.List;

/** The catalogue of routers. */
public final class Routers {
    public static final List<SlottedRouter> ALL = List.of(
            new SlottedRouter(named("shortest_path").asUsual(), EqualCost::shortestPath),
            new SlottedRouter(named("ecmp").asUsual(), EqualCost::ecmp),
            new SlottedRouter(named("adaptive").asUsual(), Adaptive::new),
            new SlottedRouter(named("backpressure").asUsual(), Backpressure::new),
            new SlottedRouter(named("potential").asUsual().withField(), Potential::new));

    private Routers() {}
}
