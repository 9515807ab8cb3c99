package io.netloom.model.packet;

import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.policy.Policies;
import io.netloom.model.policy.PolicyNetwork;
import io.netloom.model.routing.Adaptive;
import io.netloom.model.routing.FixedRouting;
import io.netloom.model.routing.PolicyRouter;
import io.netloom.model.routing.Potential;
import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.schemas.spec.Experiment;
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

    /** One that the episode defines. */
    static PacketRouter own(Experiment.OwnRouter own, PacketScenario scenario, Policies policies) {
        if (own.policy() == null) {
            return of(FixedRouting.named(own.name(), scenario.spec()));
        }
        var facts = new PolicyNetwork.PacketFacts(
                Ticks.seconds((double) scenario.stepTicks()),
                scenario.flows().stream()
                        .mapToDouble(flow -> flow.sizes().meanBits())
                        .toArray(),
                scenario.classes());
        return new PacketRouter(
                RouterTraits.of(own),
                inputs -> new PolicyRouter(
                        inputs,
                        scenario.demands(),
                        own,
                        policies.of(own),
                        port -> Ticks.seconds((double) scenario.links().delay()[port]),
                        facts));
    }

    static PacketRouter of(FixedRouting fixed) {
        return new PacketRouter(fixed.traits(), fixed.create());
    }
}
