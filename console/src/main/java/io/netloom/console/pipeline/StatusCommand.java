package io.netloom.console.pipeline;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.control.CacheState;
import io.netloom.schemas.control.Roster;
import io.netloom.schemas.control.RunStatus;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code netloom status}. */
@Command(name = "status", description = "Shows the runs of running services, or one of them.")
public final class StatusCommand implements Callable<Integer> {
    private static final String ROW = "%-12s  %-9s  %13s  %9s  %10s  %8s  %s%n";

    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "RUN", description = "A run's id, or a dataset's name.")
    @Nullable
    String run;

    @Option(names = "--json", description = "Prints JSON: a list of runs, or the one run.")
    boolean json;

    @Mixin
    BootstrapOption broker = new BootstrapOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        try (Cluster cluster = broker.cluster();
                var submissions = new Submissions(cluster)) {
            List<RunStatus> runs = run != null
                    ? List.of(submissions.find(run))
                    : submissions.runs().stream()
                            .filter(status -> status.state() != RunStatus.State.ATTACHED)
                            .toList();
            if (json) {
                out.println(new ObjectMapper()
                        .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                        .writerWithDefaultPrettyPrinter()
                        .writeValueAsString(run != null ? runs.get(0) : runs));
            } else if (runs.isEmpty()) {
                out.println("No runs yet.");
            } else {
                out.printf(ROW, "run", "state", "episodes", "shards", "simulators", "reissues", "dataset");
                Roster roster = submissions.roster();
                runs.forEach(status -> print(status, roster, out));
            }
            if (runs.stream().allMatch(status -> status.state().ended())) {
                submissions
                        .missingSink()
                        .ifPresent(why -> spec.commandLine()
                                .getErr()
                                .println("No sink is at work: " + why
                                        + ". A sweep that is submitted waits for one, and is not listed until then."));
            }
        }
        out.flush();
        return ExitCode.OK;
    }

    static String state(RunStatus status) {
        return status.state().name().toLowerCase(Locale.ROOT);
    }

    private void print(RunStatus status, Roster roster, PrintWriter out) {
        out.printf(
                ROW,
                status.run(),
                state(status),
                status.episodesDone() + "/" + status.episodesPlanned(),
                status.shardsCommitted() + "/" + status.shardsPlanned(),
                status.state().ended()
                        ? ""
                        : roster.simulatorsOn(status).map(String::valueOf).orElse("?"),
                status.reissues(),
                status.dataset());
        if (!status.problem().isEmpty()) {
            out.println("  waiting: " + status.problem().replaceFirst("^" + RunStatus.WAITING, "for "));
        }
        status.errors().forEach(error -> out.println("  error: " + error));
        if (run != null) {
            for (CacheState cache : status.caches()) {
                out.println("  cache " + cache.name() + " (" + cache.kind() + "): " + cache.rows() + " rows from "
                        + cache.shards() + " shards" + (cache.complete() ? ", complete" : ""));
            }
        }
    }
}
