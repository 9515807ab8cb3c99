package io.netloom.model.slotted;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.function.Consumer;

/** The model's entry point. Episodes share nothing, so any number may run at once. */
public final class Episode {
    private Episode() {}

    /**
     * Simulates an episode under each of its routers. The output depends on the spec alone.
     *
     * @param listener gets the output in the order that {@link Telemetry} gives, and may throw to abandon the episode
     * @throws ArithmeticException if a value does not fit its column; the message names both
     */
    public static void simulate(String run, EpisodeSpec spec, Consumer<Telemetry> listener) {
        play(Scenario.draw(run, spec), listener);
    }

    static void play(Scenario scenario, Consumer<Telemetry> listener) {
        Preamble.report(scenario, listener);
        for (String router : scenario.spec().routers()) {
            new Simulation(scenario, router, listener).run();
        }
    }
}
