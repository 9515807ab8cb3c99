package io.netloom.console.pipeline;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.console.broker.EmbeddedBroker;
import io.netloom.console.broker.FolderLock;
import io.netloom.dataset.store.DatasetRoot;
import io.netloom.mlready.worker.Mlready;
import io.netloom.policy.program.InstalledPolicies;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.scratch.TemporaryFolders;
import io.netloom.runtime.service.Service;
import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.RunStatus;
import io.netloom.simulator.worker.Simulators;
import io.netloom.sink.Sink;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The three services in this process, as they run anywhere else, on an embedded broker or an existing one. */
public final class LocalPipeline implements AutoCloseable {
    static final String BROKER_FOLDER = ".broker";

    private static final Duration TAP_GRACE = Duration.ofSeconds(2);
    private static final int LANES_FOR_PACED = 32;

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private final List<Service> services = new ArrayList<>();
    private final Cluster cluster;
    private final Submissions submissions;

    /**
     * What to start.
     *
     * @param brokerFolder holds an embedded broker's data until the end
     * @param bootstrap an existing broker, or null to embed one
     */
    public record Setup(
            DatasetRoot output,
            Path brokerFolder,
            int simulators,
            MeterRegistry meters,
            @Nullable String bootstrap,
            Environment environment,
            InstalledPolicies policies) {}

    /** Starts everything. {@code waiting} hears if the broker does not answer at once. */
    public LocalPipeline(Setup setup, Consumer<String> waiting) throws IOException, InterruptedException {
        Sink.Settings sink = Sink.Settings.of(setup.environment(), Math.max(2, (busyCores(setup) + 1) / 2), TAP_GRACE);
        boolean started = false;
        try {
            cluster =
                    keep(setup.bootstrap() == null ? embed(setup) : Cluster.at(setup.bootstrap(), setup.environment()));
            submissions = keep(new Submissions(cluster, Submissions.START_WAIT, waiting));
            if (setup.bootstrap() != null) {
                takeOver();
            }
            services.add(keep(Sink.start(cluster, setup.meters(), setup.output(), sink)));
            services.add(keep(Simulators.start(cluster, setup.meters(), setup.simulators(), setup.policies())));
            services.add(keep(Mlready.start(cluster, setup.meters(), setup.output())));
            started = true;
        } finally {
            if (!started) {
                close();
            }
        }
    }

    public Cluster cluster() {
        return cluster;
    }

    public Submissions submissions() {
        return submissions;
    }

    /** Throws if a service has ended by itself, or cannot work. */
    void checkAlive() throws IOException {
        for (Service service : services) {
            Throwable cause = service.failure().getNow(null);
            if (cause != null) {
                throw new IOException("The pipeline stopped: " + Cluster.reason(cause) + ".", cause);
            }
            Optional<String> stuck = service.stuck();
            if (stuck.isPresent()) {
                throw new IOException(stuck.get());
            }
        }
    }

    private Cluster embed(Setup setup) throws IOException {
        Path folder = setup.brokerFolder();
        keep(new FolderLock(folder, "Another netloom run is writing to " + folder.getParent() + "."));
        keep(() -> TemporaryFolders.delete(folder));
        Path topics = folder.resolve("topics");
        TemporaryFolders.delete(topics); // What a killed run left. The dataset's folder is the truth.
        EmbeddedBroker broker = keep(EmbeddedBroker.start(topics, 0));
        return Cluster.embedded(
                broker.bootstrap(),
                setup.environment(),
                Math.max(4, 2 * Math.min(setup.simulators(), Math.max(busyCores(setup), LANES_FOR_PACED / 2))));
    }

    /** More simulators than cores make no more events. */
    private static int busyCores(Setup setup) {
        return Math.min(setup.simulators(), Runtime.getRuntime().availableProcessors());
    }

    /** Services of two pipelines would take each other's work, and write it to different folders. */
    private void takeOver() throws IOException, InterruptedException {
        if (submissions.hasServices()) {
            throw new BadInput(
                    "The broker at " + cluster.bootstrap() + " has netloom services of its own. Use"
                            + " 'netloom submit' to give them the sweep. (Those of a killed run are forgotten within a minute.)");
        }
        for (RunStatus run : submissions.runs()) {
            if (!run.state().ended()) {
                submissions.cancel(run);
            }
        }
    }

    private <T extends AutoCloseable> T keep(T part) {
        opened.push(part);
        return part;
    }

    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        services.forEach(Service::stop);
        while (!opened.isEmpty()) {
            try {
                opened.pop().close();
            } catch (Exception e) {
                LoggerFactory.getLogger(LocalPipeline.class).warn("A part of the pipeline did not close", e);
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
