package io.netloom.model;

import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Keeps an episode's output, under any engine. */
public abstract class KeptTelemetry implements Consumer<Telemetry> {
    public final List<Telemetry> all = new ArrayList<>();

    @Override
    public void accept(Telemetry telemetry) {
        all.add(telemetry instanceof StepEvent step ? RecordValues.copy(step) : telemetry);
    }

    public <T> List<T> of(Class<T> kind) {
        return all.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
