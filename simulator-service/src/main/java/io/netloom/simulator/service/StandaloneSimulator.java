package io.netloom.simulator.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.policy.program.InstalledPolicies;
import io.netloom.runtime.compiler.HotCode;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.service.Service;
import io.netloom.runtime.shell.StandaloneService;
import io.netloom.simulator.worker.Simulators;

/** The simulator service as a process. */
public final class StandaloneSimulator implements StandaloneService {

    @Override
    public String name() {
        return "simulator";
    }

    @Override
    public Service start(Environment environment, MeterRegistry meters) {
        HotCode.optimiseOnly();
        int cores = Math.min(Simulators.MOST, Runtime.getRuntime().availableProcessors());
        Cluster cluster = Cluster.of(environment);
        int count = environment.number("NETLOOM_SIMULATORS", cores, 1, Simulators.MOST);
        InstalledPolicies policies = environment
                .text(InstalledPolicies.VARIABLE)
                .map(InstalledPolicies::in)
                .orElse(InstalledPolicies.NONE);
        WarmUp.run(cluster.wire());
        return Simulators.start(cluster, meters, count, policies);
    }
}
