package io.netloom.sink.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.dataset.location.Location;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.service.Service;
import io.netloom.runtime.shell.StandaloneService;
import io.netloom.sink.Sink;

/** The sink service as a process. */
public final class StandaloneSink implements StandaloneService {
    @Override
    public String name() {
        return "sink";
    }

    @Override
    public Service start(Environment environment, MeterRegistry meters) {
        return Sink.start(
                Cluster.of(environment),
                meters,
                Location.ofOutput(environment.output()).checkedRoot(),
                Sink.Settings.of(environment));
    }
}
