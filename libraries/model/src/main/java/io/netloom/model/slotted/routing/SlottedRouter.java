package io.netloom.model.slotted.routing;

import io.netloom.model.catalogue.RouterTraits;
import java.util.function.Function;

/** An entry of the catalogue of routers: what one can do, and how to make it for an episode. */
public record SlottedRouter(RouterTraits traits, Function<RoutingInputs, Router> create) {}
