package io.netloom.schemas.spec;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a sweep asks of an episode beyond the built-in levels and routers.
 *
 * @param routers the user's own, which the episode runs or is calibrated by
 * @param calibrate the router under which the load level is the busiest link's share, or {@link #UNCALIBRATED}
 * @param paired the factors that are no part of the episode's seed
 * @param stretch null unless the demands are a series of matrices
 */
public record Experiment(
        List<OwnRouter> routers,
        String calibrate,
        List<String> paired,
        List<ScriptedEvent> events,
        @Nullable MatrixStretch stretch) {
    public static final String UNCALIBRATED = "none";
    public static final Experiment NONE = new Experiment(List.of(), "spray", List.of(), List.of(), null);

    /** What a file gave it is in the graph's {@link OwnInputs}, under its name. */
    public record OwnRouter(
            String name, RouterBasis basis, @Nullable PolicyUse policy) {
        public OwnRouter(String name, RouterBasis basis) {
            this(name, basis, null);
        }

        public OwnRouter(String name, PolicyUse policy) {
            this(name, RouterBasis.POLICY, policy);
        }
    }

    /**
     * A policy, by the name and the hash of its folder. What to run is in that folder, and never in an event.
     *
     * @param every the steps between two decisions
     */
    public record PolicyUse(String folder, String sha256, int every) {}

    public enum RouterBasis {
        WEIGHTS,
        RANDOM_WEIGHTS,
        PATHS,
        POLICY
    }

    /**
     * The consecutive matrices that an episode plays.
     *
     * @param trainMean by flow, over the series' train part. Load is calibrated on it
     */
    public record MatrixStretch(int firstMatrix, int stepsPerMatrix, double[] trainMean) {
        public int matrixAt(int step) {
            return firstMatrix + step / stepsPerMatrix;
        }
    }

    /** The form for an event, which then keeps a schema that earlier releases read. */
    public @Nullable Experiment unlessNone() {
        return equals(NONE) ? null : this;
    }

    public Optional<OwnRouter> router(String name) {
        return routers.stream().filter(router -> router.name.equals(name)).findFirst();
    }

    /** With this router, in place of any of its name. */
    Experiment with(OwnRouter router) {
        Stream<OwnRouter> others = routers.stream().filter(other -> !other.name.equals(router.name));
        return new Experiment(Stream.concat(others, Stream.of(router)).toList(), calibrate, paired, events, stretch);
    }

    public List<PolicyUse> policies() {
        return routers.stream()
                .flatMap(router -> Stream.ofNullable(router.policy))
                .toList();
    }

    public boolean isCalibrated() {
        return !calibrate.equals(UNCALIBRATED);
    }

    /** How many numbers it holds, roughly, as a measure of its size in a job. */
    public long values() {
        return events.stream()
                        .mapToLong(event -> 8L + event.candidates().length)
                        .sum()
                + (stretch == null ? 0 : stretch.trainMean.length);
    }
}
