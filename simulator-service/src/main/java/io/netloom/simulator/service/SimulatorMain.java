package io.netloom.simulator.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.service.Host;
import io.netloom.simulator.worker.Simulators;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.annotations.QuarkusMain;
import jakarta.enterprise.inject.Produces;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;

/** The simulator service as a process. */
@QuarkusMain
public class SimulatorMain implements QuarkusApplication {
    private static final Host HOST = new Host();

    private final MeterRegistry meters;

    SimulatorMain(MeterRegistry meters) {
        this.meters = meters;
    }

    @Override
    public int run(String... args) {
        return HOST.run(
                environment -> Simulators.start(
                        Cluster.of(environment),
                        meters,
                        environment.number(
                                "NETLOOM_SIMULATORS",
                                Math.min(128, Runtime.getRuntime().availableProcessors()),
                                1,
                                128)),
                Quarkus::waitForExit,
                Quarkus::asyncExit);
    }

    @Produces
    @Liveness
    static HealthCheck worker() {
        return () -> HealthCheckResponse.named("worker").status(HOST.alive()).build();
    }

    @Produces
    @Readiness
    static HealthCheck work() {
        return () -> HOST.notReady()
                .map(why -> HealthCheckResponse.named("simulator")
                        .down()
                        .withData("reason", why)
                        .build())
                .orElseGet(() -> HealthCheckResponse.up("simulator"));
    }
}
