package io.netloom.console.inspect;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.Location;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code netloom info}. */
@Command(name = "info", description = "Describes a dataset, and compares its routers' loss and delay.")
@SuppressWarnings("NullAway.Init")
public final class InfoCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A run's folder, or s3://bucket/prefix.")
    private Location location;

    @Option(
            names = "--by",
            paramLabel = "FACTOR",
            description = "Compare within each topology, size, traffic_profile, load_level, dynamics_level or split.")
    private @Nullable String by;

    @Option(
            names = "--baseline",
            paramLabel = "ROUTER|LEVEL",
            description =
                    "Add each router's paired difference from this router, or from its twin at this level of a paired factor, with a 95%% t interval.")
    private @Nullable String baseline;

    @Option(names = "--json", description = "Print JSON instead.")
    private boolean json;

    @Override
    public void run() {
        Info info = Info.of(Dataset.open(location.existingDataset()), by, baseline);
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(info.json().toPrettyString());
        } else {
            InfoText.print(info, out);
        }
        out.flush();
    }
}
