package io.netloom.simulator.worker;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.policy.program.InstalledPolicies;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.service.Duty;
import io.netloom.runtime.service.Service;
import io.netloom.schemas.control.Presence;

/** The simulator service, without Quarkus. */
public final class Simulators {
    public static final int MOST = 128;

    private Simulators() {}

    /** Starts simulators that run no policy. */
    public static Service start(Cluster cluster, MeterRegistry meters, int count) {
        return start(cluster, meters, count, InstalledPolicies.NONE);
    }

    /** Starts this many simulators, which share one set of clients. */
    public static Service start(Cluster cluster, MeterRegistry meters, int count, InstalledPolicies policies) {
        return new Service(
                cluster,
                meters,
                new Duty(
                        Presence.Role.SIMULATOR,
                        count,
                        null,
                        0,
                        (session, started) -> started.accept(new SimulatorPool(session, count, policies))));
    }
}
