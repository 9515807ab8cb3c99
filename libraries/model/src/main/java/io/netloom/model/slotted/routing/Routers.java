package io.netloom.model.slotted.routing;

import static io.netloom.model.catalogue.RouterTraits.named;

import io.netloom.model.routing.Adaptive;
import io.netloom.model.routing.FixedRouting;
import io.netloom.model.routing.Potential;
import java.util.List;
import java.util.stream.Stream;

/** The catalogue of routers. */
public final class Routers {
    public static final List<SlottedRouter> ALL = Stream.concat(
                    FixedRouting.COMMON.stream().map(SlottedRouter::of),
                    Stream.of(
                            new SlottedRouter(named("adaptive").asUsual(), Adaptive::new),
                            new SlottedRouter(named("backpressure").asUsual().usingSeveralPaths(), Backpressure::new),
                            new SlottedRouter(
                                    named("potential").asUsual().withField().usingSeveralPaths(), Potential::new)))
            .toList();

    private Routers() {}
}
