package io.netloom.console.dashboard;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.Location;
import io.netloom.dataset.store.DatasetRoot;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code netloom serve}. */
@Command(
        name = "serve",
        description = "Serves the dashboard and its HTTP API, for running services or for datasets on disk.",
        sortOptions = false,
        footer = {
            "",
            "NETLOOM_TOKEN sets a token that every request must carry. Anywhere but on loopback",
            "there always is one: if it is not set, one is made and printed in the link."
        })
public final class ServeCommand implements Callable<Integer> {
    private static final int DEFAULT_PORT = 8080;

    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "DIR",
            description =
                    "A dataset, or a folder or s3://bucket/prefix of them. Alone, it is shown with no broker. Default: NETLOOM_OUTPUT, or else out.")
    private @Nullable Location location;

    @Option(
            names = "--bootstrap",
            paramLabel = "HOST:PORT",
            description = "The services' broker. Default, with no DIR: NETLOOM_BOOTSTRAP, or else localhost:9092.")
    private @Nullable String bootstrap;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "0 picks a free one. Default: NETLOOM_PORT, or else " + DEFAULT_PORT + ".")
    private @Nullable Integer port;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen. Default: NETLOOM_HOST, or else 127.0.0.1.")
    private @Nullable String host;

    @Option(names = "--hide-token", description = "Leave NETLOOM_TOKEN out of the printed link, which may go to a log.")
    private boolean hideToken;

    @Override
    public Integer call() throws IOException {
        var environment = Environment.ofProcess();
        if (hideToken && environment.text("NETLOOM_TOKEN").isEmpty()) {
            throw new BadInput(
                    "--hide-token: needs NETLOOM_TOKEN, since a token that is made here is told only in the link.");
        }
        int chosenPort = port != null ? port : environment.number("NETLOOM_PORT", DEFAULT_PORT, 0, 65_535);
        DatasetRoot output = location == null
                ? Location.ofOutput(environment.output()).root(null)
                : meaningOf(location, bootstrap == null);
        try (Cluster cluster = cluster(environment);
                Dashboard dashboard = Dashboard.start(output, host, chosenPort, environment, cluster)) {
            PrintWriter out = spec.commandLine().getOut();
            out.println("Dashboard: " + (hideToken ? dashboard.address() : dashboard.link()));
            out.flush();
            Thread.currentThread().join();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }

    /** What a user's DIR stands for. With {@code mustHoldOne}, a place with no dataset is refused. */
    static DatasetRoot meaningOf(Location place, boolean mustHoldOne) throws IOException {
        DatasetRoot several = place.root(null);
        if (!place.store().isClaimed() && !(mustHoldOne && several.datasets().isEmpty())) {
            return several;
        }
        DatasetStore one = place.existingDataset();
        return Location.of(one).root(Dataset.open(one).sweep().name());
    }

    private @Nullable Cluster cluster(Environment environment) {
        if (bootstrap != null) {
            return Cluster.at(bootstrap, environment);
        }
        return location == null ? Cluster.of(environment) : null;
    }
}
