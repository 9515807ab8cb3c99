package io.netloom.console.pipeline;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.bucket.scratch.ProcessScratch;
import io.netloom.console.design.ShardSize;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.location.Location;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.mlready.Caches;
import io.netloom.policy.program.InstalledPolicies;
import io.netloom.policy.program.PolicyTrial;
import io.netloom.runtime.kafka.Environment;
import io.netloom.schemas.BadInput;
import io.netloom.simulator.worker.Simulators;
import io.netloom.sink.Sink;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code run} takes, and {@code observe} with it. */
public final class RunOptions {

    @Parameters(arity = "0..1", paramLabel = "SWEEP", description = "A sweep file (default: the built-in demo).")
    @Nullable
    Path sweep;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the dataset goes: a folder, or s3://bucket/prefix (default: out/<name>).")
    @Nullable
    Location out;

    @Option(names = "--simulators", paramLabel = "N", description = "Episodes at a time (default: the cores).")
    int simulators = Math.min(Simulators.MOST, Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--bootstrap",
            paramLabel = "HOST:PORT",
            description = "Uses an existing broker, with no netloom services of its own, instead of embedding one.")
    @Nullable
    String bootstrap;

    @Mixin
    PaceOption pace = new PaceOption();

    /** Checks all that can be checked before a broker starts, and writes nothing. */
    public LocalRun check(MeterRegistry meters, PrintWriter err) throws IOException {
        if (simulators < 1 || simulators > Simulators.MOST) {
            throw new BadInput("--simulators: " + simulators + " is not from 1 to " + Simulators.MOST + ".");
        }
        Sweep checked = sweep == null ? SweepFile.demo() : SweepFile.read(sweep, this::stored);
        List<String> ofCaches = Caches.check(checked);
        Location place = placeOf(checked.name());
        if (place instanceof FolderLocation local && Files.exists(local.folder()) && !place.exists()) {
            throw new BadInput("--out: " + place + " is a file, not a folder.");
        }
        place.store().checkClaimable(checked);
        InstalledPolicies policies = sweep == null ? InstalledPolicies.NONE : InstalledPolicies.beside(sweep, checked);
        if (!checked.policies().isEmpty() && !isSimulated(checked)) {
            PolicyTrial.check(checked, policies);
        }
        var run = new LocalRun(
                checked,
                place,
                pace.value(),
                new LocalPipeline.Setup(
                        place.root(checked.name()),
                        brokerFolder(place),
                        simulators,
                        meters,
                        bootstrap,
                        Environment.ofProcess(),
                        policies));
        long retainedBytes = Sink.Settings.retainedBytes(run.setup().environment());
        Stream.of(
                        checked.warnings(),
                        ofCaches,
                        ShardSize.of(checked).warning(retainedBytes).stream().toList())
                .flatMap(List::stream)
                .forEach(warning -> err.println("warning: " + warning));
        return run;
    }

    private Location placeOf(String name) {
        return out == null ? new FolderLocation(Path.of("out", name)) : out;
    }

    private static Path brokerFolder(Location place) throws IOException {
        return place instanceof FolderLocation local
                ? local.folder().resolve(LocalPipeline.BROKER_FOLDER)
                : ProcessScratch.newPath();
    }

    private Optional<Sweep> stored(String name) {
        return dataset(name).map(Dataset::sweep);
    }

    private boolean isSimulated(Sweep wanted) {
        return dataset(wanted.name())
                .filter(dataset -> dataset.sweep().replicates() == wanted.replicates())
                .filter(dataset ->
                        dataset.committedShards(0).count() == wanted.plan().shards())
                .isPresent();
    }

    private Optional<Dataset> dataset(String name) {
        return Optional.of(placeOf(name).store())
                .filter(DatasetStore::isClaimed)
                .map(Dataset::open);
    }
}
