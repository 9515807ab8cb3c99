package io.netloom.console.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.Location;
import io.netloom.dataset.manifest.Manifest;
import io.netloom.dataset.verify.Problem;
import io.netloom.dataset.verify.Verification;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code netloom verify}. It exits with 1 if a problem remains; a dataset that is only unfinished has none. */
@Command(
        name = "verify",
        description = "Checks a dataset's commits, hashes, schemas, row counts and packet conservation.")
@SuppressWarnings("NullAway.Init")
public final class VerifyCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A run's folder, or s3://bucket/prefix.")
    private Location location;

    @Option(
            names = "--repair",
            description = "Delete the damaged shards, so that the next run makes them again, and mend the manifest.")
    private boolean repair;

    @Option(names = "--json", description = "Print JSON instead.")
    private boolean json;

    @Override
    public Integer call() {
        Dataset dataset = Dataset.open(location.existingDataset());
        Verification found = Verification.of(dataset);
        List<Integer> uncommitted = repair ? found.repair(dataset) : List.of();
        List<Problem> left = repair
                ? found.problems().stream()
                        .filter(problem -> !problem.repairable())
                        .toList()
                : found.problems();
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(json(dataset, found, uncommitted, left.isEmpty()).toPrettyString());
        } else {
            found.warnings().forEach(warning -> spec.commandLine().getErr().println("warning: " + warning));
            found.problems().forEach(out::println);
            if (!uncommitted.isEmpty()) {
                out.println("Uncommitted shards: " + InfoText.some(uncommitted) + ".");
            }
            printVerdict(dataset, found, left, out);
        }
        out.flush();
        return left.isEmpty() ? 0 : 1;
    }

    private void printVerdict(Dataset dataset, Verification found, List<Problem> left, PrintWriter out) {
        Manifest manifest = dataset.manifestOf(found.sound());
        String verdict =
                !left.isEmpty() ? "Problems: " + left.size() : found.problems().isEmpty() ? "No problem" : "Repaired";
        out.printf(
                Locale.ROOT,
                "%s. %,d of %,d shards are committed and sound, with %,d episodes and %,d rows.%n",
                verdict,
                found.sound().size(),
                dataset.sweep().plan().shards(),
                manifest.design().episodesPresent(),
                manifest.tables().values().stream()
                        .mapToLong(Manifest.TableTotals::rows)
                        .sum());
        if (left.stream().anyMatch(Problem::repairable)) {
            out.println("Verify with --repair, then run the sweep again.");
        } else if (!manifest.complete()) {
            out.println("The dataset is incomplete. Run its sweep again to finish it.");
        }
    }

    private static ObjectNode json(Dataset dataset, Verification found, List<Integer> uncommitted, boolean ok) {
        int planned = dataset.sweep().plan().shards();
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("ok", ok)
                .put("complete", found.sound().size() == planned)
                .put("shards_planned", planned)
                .put("shards_sound", found.sound().size());
        ArrayNode problems = json.putArray("problems");
        found.problems()
                .forEach(problem ->
                        problems.addObject().put("file", problem.file()).put("problem", problem.what()));
        found.warnings().forEach(json.putArray("warnings")::add);
        uncommitted.forEach(json.putArray("uncommitted")::add);
        return json;
    }
}
