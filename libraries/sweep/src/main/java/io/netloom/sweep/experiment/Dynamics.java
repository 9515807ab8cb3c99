package io.netloom.sweep.experiment;

import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyForms;
import java.util.List;

/** What a level of {@code dynamics_level} stands for: a rate of random events, or else events that the sweep places. */
public record Dynamics(double rate, List<EventRule> events) {
    private static final KeyForm<Double> RATE = KeyForms.number(0, 1000);
    private static final KeyForm<List<EventRule>> EVENTS = KeyForms.listOf(EventRule.FORM, 1000);

    public static final KeyForm<Dynamics> FORM = new KeyForm<>(
            node -> node.isMap()
                    ? new Dynamics(
                            0, EVENTS.reader().apply(node.allowKeys("events").require("events")))
                    : at(RATE.reader().apply(node)),
            level -> level.events.isEmpty()
                    ? RATE.writer().apply(level.rate)
                    : JsonSchemas.empty().set("events", EVENTS.writer().apply(level.events)),
            () -> JsonSchemas.anyOf(
                    RATE.schema().get(),
                    JsonSchemas.mapping(
                            JsonSchemas.empty().set("events", EVENTS.schema().get()))));

    public static Dynamics at(double rate) {
        return new Dynamics(rate, List.of());
    }
}
