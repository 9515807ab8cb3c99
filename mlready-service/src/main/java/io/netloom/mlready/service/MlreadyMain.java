package io.netloom.mlready.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.mlready.worker.Mlready;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.service.Host;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.annotations.QuarkusMain;
import jakarta.enterprise.inject.Produces;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;

/** The mlready service as a process. */
@QuarkusMain
public class MlreadyMain implements QuarkusApplication {
    private static final Host HOST = new Host();

    private final MeterRegistry meters;

    MlreadyMain(MeterRegistry meters) {
        this.meters = meters;
    }

    @Override
    public int run(String... args) {
        return HOST.run(
                environment -> Mlready.start(Cluster.of(environment), meters, OutputFolder.at(environment.output())),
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
                .map(why -> HealthCheckResponse.named("mlready")
                        .down()
                        .withData("reason", why)
                        .build())
                .orElseGet(() -> HealthCheckResponse.up("mlready"));
    }
}
