package io.netloom.model.catalogue;

import io.netloom.schemas.spec.Experiment;

/**
 * A router's name and what it can do. Code outside an engine asks these, and never tests for a name.
 *
 * @param usual whether a sweep that lists no routers gets it. That list is fixed, since it decides such sweeps' bytes
 * @param hasField whether it logs a field. {@code potential_field} has no router column, so one router at most may
 * @param needsPaths whether it follows the paths of a scenario file, and so cannot run without them
 * @param hasFixedRoutes whether its routes depend on the live links alone, so that what it asks of each link is known
 * @param usesSeveralPaths whether it can spread one flow over several paths at a time
 */
public record RouterTraits(
        String name,
        boolean usual,
        boolean hasField,
        boolean needsPaths,
        boolean hasFixedRoutes,
        boolean usesSeveralPaths) {
    /** A router that a sweep gets only by naming it. */
    public static RouterTraits named(String name) {
        return new RouterTraits(name, false, false, false, false, false);
    }

    public static RouterTraits of(Experiment.OwnRouter own) {
        RouterTraits fixed = named(own.name()).withFixedRoutes();
        return switch (own.basis()) {
            case WEIGHTS, RANDOM_WEIGHTS -> fixed;
            case PATHS -> fixed.usingSeveralPaths();
            case POLICY -> named(own.name());
        };
    }

    public RouterTraits asUsual() {
        return new RouterTraits(name, true, hasField, needsPaths, hasFixedRoutes, usesSeveralPaths);
    }

    public RouterTraits withField() {
        return new RouterTraits(name, usual, true, needsPaths, hasFixedRoutes, usesSeveralPaths);
    }

    public RouterTraits needingPaths() {
        return new RouterTraits(name, usual, hasField, true, hasFixedRoutes, usesSeveralPaths);
    }

    public RouterTraits withFixedRoutes() {
        return new RouterTraits(name, usual, hasField, needsPaths, true, usesSeveralPaths);
    }

    public RouterTraits usingSeveralPaths() {
        return new RouterTraits(name, usual, hasField, needsPaths, hasFixedRoutes, true);
    }
}
