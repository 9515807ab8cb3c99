package io.netloom.simulator.worker;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.ShareGroup;
import io.netloom.runtime.service.Service;
import io.netloom.runtime.service.WorkQueue;
import io.netloom.schemas.control.Job;
import java.util.Optional;

/** The simulator service, without Quarkus. */
public final class Simulators {
    private Simulators() {}

    /** Starts this many simulators, each a member of the job queue in its own right. */
    public static Service start(Cluster cluster, MeterRegistry meters, int count) {
        return new Service(
                "simulator",
                cluster,
                meters,
                (session, started) -> {
                    for (int i = 0; i < count; i++) {
                        started.accept(
                                new WorkQueue<>(session, ShareGroup.SIMULATORS, Job.class, new Simulator(session)));
                    }
                },
                Optional::empty);
    }
}
