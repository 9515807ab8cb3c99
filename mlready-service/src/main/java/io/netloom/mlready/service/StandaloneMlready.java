package io.netloom.mlready.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.dataset.location.Location;
import io.netloom.mlready.worker.Mlready;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.service.Service;
import io.netloom.runtime.shell.StandaloneService;

/** The mlready service as a process. */
public final class StandaloneMlready implements StandaloneService {
    @Override
    public String name() {
        return "mlready";
    }

    @Override
    public Service start(Environment environment, MeterRegistry meters) {
        return Mlready.start(
                Cluster.of(environment),
                meters,
                Location.ofOutput(environment.output()).checkedRoot());
    }
}
