package io.netloom.model.catalogue;

/**
 * A router's name and what it can do. Code outside an engine asks these, and never tests for a name.
 *
 * @param usual whether a sweep that lists no routers gets it. That list is fixed, since it decides such sweeps' bytes
 * @param hasField whether it logs a field. {@code potential_field} has no router column, so one router at most may
 * @param needsPaths whether it follows the paths of a scenario file, and so cannot run without them
 */
public record RouterTraits(String name, boolean usual, boolean hasField, boolean needsPaths) {
    /** A router that a sweep gets only by naming it. */
    public static RouterTraits named(String name) {
        return new RouterTraits(name, false, false, false);
    }

    public RouterTraits asUsual() {
        return new RouterTraits(name, true, hasField, needsPaths);
    }

    public RouterTraits withField() {
        return new RouterTraits(name, usual, true, needsPaths);
    }

    public RouterTraits needingPaths() {
        return new RouterTraits(name, usual, hasField, true);
    }
}
