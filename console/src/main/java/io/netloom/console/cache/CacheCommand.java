package io.netloom.console.cache;

import io.netloom.console.terminal.ProgressBar;
import io.netloom.console.terminal.Roughly;
import io.netloom.dataset.location.Location;
import io.netloom.mlready.Caches;
import io.netloom.mlready.ChosenCaches;
import io.netloom.mlready.build.BuildListener;
import io.netloom.mlready.build.CacheOutcome;
import io.netloom.mlready.store.CacheJson;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Builds caches from files, with the engine that the mlready service runs. */
@Command(
        name = "cache",
        description = "Builds ML-ready caches from a run's folder or any Parquet files, with no broker.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class CacheCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "DIR",
            description = "A run's folder or s3://bucket/prefix, or the folder that `source` patterns start from.")
    private Location source;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "A YAML or JSON file with `caches`. Default: the dataset's own.")
    private @Nullable Path config;

    @Option(names = "--out", paramLabel = "DIR", description = "Where mlready/ goes. Default: the folder that is read.")
    private @Nullable Location out;

    @Option(
            names = "--prune",
            description =
                    "Build nothing, and delete the generations that are no longer current. Stop their readers first.")
    private boolean prune;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        return prune ? prune() : build();
    }

    private int prune() throws IOException {
        if (config != null) {
            throw new BadInput("--prune builds nothing, and prunes every cache in the folder. Leave out --config");
        }
        var pruned = ChosenCaches.prune(source, out);
        var printed = spec.commandLine().getOut();
        if (json) {
            printed.println(CacheJson.text(pruned).strip());
        } else if (pruned.isEmpty()) {
            printed.println("There is no old generation to prune.");
        } else {
            pruned.forEach(old ->
                    printed.println(old.cache() + ": deleted " + Roughly.size(old.bytes()) + " in " + old.path()));
        }
        return ExitCode.OK;
    }

    private int build() throws IOException {
        var errors = spec.commandLine().getErr();
        List<CacheOutcome> outcomes;
        try (var bar = new ProgressBar(errors)) {
            outcomes = ChosenCaches.build(source, config, out, showingOn(bar));
        } finally {
            Caches.release();
        }
        int status = ExitCode.OK;
        for (var outcome : outcomes) {
            outcome.warnings()
                    .forEach(it ->
                            errors.println("warning: cache \"" + outcome.state().name() + "\": " + it));
            if (outcome.failure() != null) {
                errors.println(outcome.state().error());
                status = Math.max(status, outcome.failure() instanceof BadInput ? ExitCode.USAGE : ExitCode.SOFTWARE);
            } else if (!json) {
                spec.commandLine().getOut().println(line(outcome));
            }
        }
        if (json) {
            spec.commandLine()
                    .getOut()
                    .println(CacheJson.text(outcomes.stream().map(Result::new).toList())
                            .strip());
        }
        return status;
    }

    /** Reading is taken for the first half of a cache's work. */
    private static BuildListener showingOn(ProgressBar bar) {
        return new BuildListener() {
            @Override
            public void staged(String cache, int done, int parts) {
                bar.show(0.5 * done / parts, cache + ": read " + done + " of " + parts + " shards");
            }

            @Override
            public void wrote(String cache, int done, int splits) {
                bar.show(0.5 + (0.5 * done / splits), cache + ": wrote " + done + " of " + splits + " splits");
            }
        };
    }

    private static String line(CacheOutcome outcome) {
        var state = outcome.state();
        if (state.rows() == 0) {
            return state.name() + ": not built yet, because no committed shard has train rows";
        }
        return String.format(
                Locale.ROOT,
                "%s: %s %s, %,d samples from %,d shard%s%s, in %s",
                state.name(),
                outcome.published() ? "built" : "unchanged",
                state.kind(),
                state.rows(),
                state.shards(),
                state.shards() == 1 ? "" : "s",
                state.complete() ? "" : " of an unfinished dataset",
                outcome.path());
    }

    /** An entry of {@code --json}. */
    record Result(
            String name,
            String kind,
            String path,
            int shards,
            long rows,
            boolean complete,
            boolean built,
            List<String> warnings,
            String error) {
        Result(CacheOutcome outcome) {
            this(
                    outcome.state().name(),
                    outcome.state().kind(),
                    outcome.path(),
                    outcome.state().shards(),
                    outcome.state().rows(),
                    outcome.state().complete(),
                    outcome.published(),
                    outcome.warnings(),
                    outcome.state().error());
        }
    }
}
