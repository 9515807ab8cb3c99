package io.netloom.model;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.catalogue.TrafficForecast;
import io.netloom.model.policy.Policies;
import io.netloom.model.table.TableSpec;
import io.netloom.model.topology.Wiring;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** One way of simulating episodes. All that the rest of netloom knows of a model, it learns here. */
public interface Engine {
    EngineVersion version();

    /** The routers that a sweep may name. */
    List<RouterTraits> routers();

    /** Every table that it can fill, {@code episodes} first. Their columns give the units. */
    List<TableSpec> tables();

    /** What the model leaves out in a sweep of these cells, as a paragraph of Markdown for the dataset card. */
    String limits(List<EpisodeSpec> cells);

    /**
     * Simulates an episode under each of its routers. The output depends on the spec and the policies' answers alone, and
     * episodes share nothing.
     *
     * @param listener gets the output in the order that {@link Telemetry} gives, and may throw to abandon the episode
     * @throws ArithmeticException if a value does not fit its column; the message names both
     */
    void simulate(String run, EpisodeSpec spec, Policies policies, Consumer<Telemetry> listener);

    /** The same, for an episode in which no router follows a policy. */
    default void simulate(String run, EpisodeSpec spec, Consumer<Telemetry> listener) {
        simulate(run, spec, Policies.NONE, listener);
    }

    /** Roughly what the episode costs on its way through the whole pipeline. */
    double cpuSeconds(EpisodeOutline episode);

    /** Roughly the bytes of the episode's events, which the broker holds until their shard is committed. */
    double eventBytes(EpisodeOutline episode);

    /** What the episode's flows will offer, if the engine's cost depends on that. It draws the graph and the flows. */
    default Optional<TrafficForecast> forecast(EpisodeOutline episode) {
        return Optional.empty();
    }

    /** The packets that each node holds. {@code episode} gives a column of the episode's row of {@code episodes}. */
    int[] nodeBuffers(EpisodeSpec.Network network, Function<String, double[]> episode);

    /** The graph of an episode that is stored. {@code episode} gives a column of its row of {@code episodes}. */
    Wiring wiring(Function<String, double[]> episode);

    /** What an event with this factor leaves of an edge's capacity. */
    double capacityLeft(double intact, float factor);

    default Optional<RouterTraits> router(String name) {
        return routers().stream().filter(router -> router.name().equals(name)).findFirst();
    }
}
