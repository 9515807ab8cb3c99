package io.netloom.model.packet;

import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.routing.Adaptive;
import io.netloom.model.routing.EqualCost;
import io.netloom.model.routing.Potential;
import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.schemas.spec.EpisodeSpec;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** An entry of the packet engine's catalogue of routers: what one can do, and how to make it for an episode. */
record PacketRouter(RouterTraits traits, BiFunction<RoutingInputs, EpisodeSpec, Router> create) {
    static final List<PacketRouter> ALL = List.of(
            new PacketRouter(RouterTraits.named("shortest_path").asUsual(), EqualCost::shortestPath),
            new PacketRouter(RouterTraits.named("ecmp").asUsual(), EqualCost::ecmp),
            new PacketRouter(RouterTraits.named("adaptive").asUsual(), Adaptive::new),
            new PacketRouter(RouterTraits.named("potential").asUsual().withField(), Potential::new),
            new PacketRouter(RouterTraits.named("given").needingPaths(), GivenPaths::new));

    private PacketRouter(RouterTraits traits, Function<RoutingInputs, Router> create) {
        this(traits, (inputs, spec) -> create.apply(inputs));
    }
}
