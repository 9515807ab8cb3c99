package io.netloom.model.slotted.routing;

import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.policy.Policies;
import io.netloom.model.routing.FixedRouting;
import io.netloom.model.routing.PolicyRouter;
import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.slotted.packets.Buffers;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import java.util.function.BiFunction;
import java.util.function.Function;

/** An entry of the catalogue of routers: what one can do, and how to make it for an episode. */
public record SlottedRouter(RouterTraits traits, BiFunction<RoutingInputs, Buffers, Router> create) {
    /** A router that does not look into the buffers. */
    public SlottedRouter(RouterTraits traits, Function<RoutingInputs, Router> create) {
        this(traits, (inputs, buffers) -> create.apply(inputs));
    }

    /** One that the episode defines. */
    public static SlottedRouter own(Experiment.OwnRouter own, EpisodeSpec spec, Policies policies) {
        return own.policy() == null
                ? of(FixedRouting.named(own.name(), spec))
                : new SlottedRouter(
                        RouterTraits.of(own),
                        inputs -> new PolicyRouter(
                                inputs,
                                inputs.demands(),
                                own,
                                policies.of(own),
                                port -> inputs.graph().latency()[port],
                                null));
    }

    static SlottedRouter of(FixedRouting fixed) {
        return new SlottedRouter(
                fixed.traits(), (inputs, buffers) -> fixed.create().apply(inputs));
    }
}
