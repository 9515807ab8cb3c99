package io.netloom.runtime.shell;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.service.Service;

/**
 * A service that can have a process to itself. A module names its one implementation in {@code META-INF/services}, and
 * that file also makes the build pack the module with Quarkus.
 */
public interface StandaloneService {
    /** The name of its readiness check. */
    String name();

    /** Starts the service, or throws {@link io.netloom.schemas.BadInput} for a bad setting. */
    Service start(Environment environment, MeterRegistry meters);
}
