package io.netloom.model.packet;

import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.routing.Adaptive;
import io.netloom.model.routing.FixedRouting;
import io.netloom.model.routing.Potential;
import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** An entry of the packet engine's catalogue of routers: what one can do, and how to make it for an episode. */
record PacketRouter(RouterTraits traits, Function<RoutingInputs, ? extends Router> create) {
    static final List<PacketRouter> ALL = Stream.concat(
                    FixedRouting.COMMON.stream().map(PacketRouter::of),
                    Stream.of(
                            new PacketRouter(RouterTraits.named("adaptive").asUsual(), Adaptive::new),
                            new PacketRouter(
                                    RouterTraits.named("potential")
                                            .asUsual()
                                            .withField()
                                            .usingSeveralPaths(),
                                    Potential::new),
                            of(FixedRouting.GIVEN)))
            .toList();

    static PacketRouter of(FixedRouting fixed) {
        return new PacketRouter(fixed.traits(), fixed.create());
    }
}
