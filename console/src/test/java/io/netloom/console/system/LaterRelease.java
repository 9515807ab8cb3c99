package io.netloom.console.system;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netloom.console.Netloom;
import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.model.Engine;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.simulator.worker.Simulators;
import io.netloom.sink.Sink;
import io.netloom.sink.ledger.LedgerLimits;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** Starts processes of today's jars in which {@link LaterEngine} takes the slotted engine's place. */
record LaterRelease(Path listing, String property) {
    /** {@code property} is one of the engine's, such as {@code model=2}. */
    static LaterRelease in(Path folder, String property) throws IOException {
        Path listing = folder.resolve("later-release");
        Path services = Files.createDirectories(listing.resolve("META-INF/services"));
        Files.writeString(services.resolve(Engine.class.getName()), LaterEngine.class.getName());
        return new LaterRelease(listing, property);
    }

    Child netloom(Object... arguments) {
        return start(Netloom.class, arguments);
    }

    /** A {@code sink} or a {@code simulator}. */
    Child service(String kind, PipelineParts parts) {
        return start(LaterRelease.class, kind, parts.broker.bootstrap(), parts.output.root());
    }

    private Child start(Class<?> main, Object... arguments) {
        String classpath = String.join(
                File.pathSeparator,
                listing.toString(),
                "target/test-classes",
                Child.ROOT.resolve("console/target/netloom-console.jar").toString());
        return Child.java(
                "later-" + arguments[0],
                Child.JAVA,
                Map.of(),
                Stream.concat(Stream.of("-D" + property, "-cp", classpath, main.getName()), Stream.of(arguments))
                        .toArray());
    }

    public static void main(String[] args) {
        Cluster cluster = Cluster.embedded(args[1]);
        if (args[0].equals("sink")) {
            var limits = new LedgerLimits(Duration.ofSeconds(3), Duration.ofHours(1), Long.MAX_VALUE);
            Sink.start(
                    cluster,
                    new SimpleMeterRegistry(),
                    new OutputFolder(Path.of(args[2]), null),
                    new Sink.Settings(1, limits, step -> {}));
        } else {
            Simulators.start(cluster, new SimpleMeterRegistry(), 1);
        }
    }
}
