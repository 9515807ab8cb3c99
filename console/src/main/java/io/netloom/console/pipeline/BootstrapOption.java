package io.netloom.console.pipeline;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --bootstrap}, for the commands that talk to running services. */
final class BootstrapOption {
    @Option(
            names = "--bootstrap",
            paramLabel = "HOST:PORT",
            description = "The services' Kafka broker (default: NETLOOM_BOOTSTRAP, or else localhost:9092).")
    @Nullable
    String bootstrap;

    Cluster cluster() {
        return bootstrap == null ? Cluster.of(Environment.ofProcess()) : Cluster.at(bootstrap, Environment.ofProcess());
    }
}
