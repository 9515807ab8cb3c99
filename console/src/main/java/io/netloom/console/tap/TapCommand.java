package io.netloom.console.tap;

import io.netloom.console.terminal.Terminal;
import io.netloom.model.Engines;
import io.netloom.runtime.kafka.Environment;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code netloom tap}. */
@Command(
        name = "tap",
        description = "Prints step events as they happen: JSON Lines in a pipe, a table on a terminal.",
        sortOptions = false)
public final class TapCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--run",
            paramLabel = "RUN",
            description = "Only this run, by its id, its dataset's name or its output folder, and stop when it ends.")
    private String run = "";

    @Option(names = "--episode", split = ",", paramLabel = "ID", description = "Only these episodes.")
    private Set<Integer> episodes = new HashSet<>();

    @Option(names = "--router", split = ",", paramLabel = "NAME", description = "Only these routers.")
    private List<String> routers = new ArrayList<>();

    @Option(names = "--every", paramLabel = "N", description = "Only steps that are multiples of N.")
    private int every = 1;

    @Option(
            names = "--fields",
            split = ",",
            paramLabel = "NAME",
            description = "Only these fields, such as step,dropped,queue_depth.")
    private List<String> fields = new ArrayList<>();

    @Option(
            names = "--with-episode",
            description = "Add the field `episode` to each JSON line: its factors, graph and flows.")
    private boolean withEpisode;

    @Option(names = "--limit", paramLabel = "N", description = "Stop after N steps.")
    private long limit = Long.MAX_VALUE;

    @Option(names = "--from-start", description = "Begin with the oldest steps that the broker still holds.")
    private boolean fromStart;

    @Option(names = "--json", description = "Print JSON Lines on a terminal too.")
    private boolean json;

    @Option(
            names = "--bootstrap",
            paramLabel = "HOST:PORT",
            description = "The broker. Default: NETLOOM_BOOTSTRAP, or else the newest `netloom run` on this machine.")
    private @Nullable String bootstrap;

    @Override
    public Integer call() throws IOException, InterruptedException {
        atLeast("--every", every, 1);
        atLeast("--limit", limit, 1);
        episodes.forEach(episode -> atLeast("--episode", episode, 0));
        Set<String> routerNames =
                routers.stream().map(router -> Words.fold(router.strip())).collect(Collectors.toSet());
        PrintWriter out = spec.commandLine().getOut();
        Printer printer = printer(out);
        routerNames.stream()
                .filter(router -> !Engines.routerNames().contains(router))
                .forEach(router -> printer.notice("--router: " + Words.quote(router)
                        + " is not built in, so only a sweep's own router of that name will show. "
                        + Words.suggest(router, Engines.routerNames())));
        try (TapSource source = TapSource.find(bootstrap, run, Environment.ofProcess(), printer::notice)) {
            var selection = new StepFilter(source.run(), episodes, routerNames, every);
            // System.out keeps its errors to itself, so the writer over it never learns that the pipe has closed.
            new Tap(source, selection, printer, () -> out.checkError() || System.out.checkError())
                    .follow(fromStart, limit);
        }
        return 0;
    }

    private Printer printer(PrintWriter out) {
        List<StepField> chosen = fields.stream().map(StepField::named).toList();
        if (!json && Terminal.interactive()) {
            return new LiveTable(chosen, out);
        }
        List<StepField> printed = new ArrayList<>(chosen.isEmpty() ? StepField.USUAL : chosen);
        if (withEpisode) {
            printed.add(StepField.EPISODE);
        }
        return new JsonLines(printed, out, spec.commandLine().getErr());
    }

    private static void atLeast(String option, long value, long least) {
        if (value < least) {
            throw new BadInput(option + ": " + value + " is too small. It must be at least " + least + ".");
        }
    }
}
