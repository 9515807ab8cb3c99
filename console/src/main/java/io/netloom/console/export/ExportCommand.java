package io.netloom.console.export;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.console.terminal.ProgressBar;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.export.SplitExport;
import io.netloom.dataset.location.BucketLocation;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.location.Location;
import io.netloom.dataset.store.DatasetJson;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code netloom export}. It only reads the dataset, so a run may be going on. */
@Command(name = "export", description = "Writes a dataset's tables by split, for Hugging Face's load_dataset.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ExportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A run's folder, or s3://bucket/prefix.")
    private Location location;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the export goes. Default: export/ in the run's folder.")
    private @Nullable Location out;

    @Option(names = "--tables", paramLabel = "TABLE", split = ",", description = "Only these tables. Default: all.")
    private @Nullable List<String> tables;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        var store = location.existingDataset();
        var dataset = Dataset.open(store);
        var chosen = chosen(dataset);
        var place = placeBeside(Location.of(store));
        var export = new SplitExport(dataset);
        var err = spec.commandLine().getErr();
        warn(export, err);
        ObjectNode summary = DatasetJson.MAPPER
                .createObjectNode()
                .put("fingerprint", export.manifest().fingerprint())
                .put("complete", export.manifest().complete());
        Map<String, Map<String, Long>> rows;
        try (var target = StagedExport.at(place);
                var bar = new ProgressBar(err)) {
            var done = new AtomicInteger();
            rows = export.write(
                    chosen,
                    target,
                    SplitExport.FILE_BYTES,
                    () -> bar.show(
                            (double) done.incrementAndGet() / chosen.size(),
                            "wrote " + done + " of " + Words.count(chosen.size(), "table")));
            if (rows.isEmpty()) {
                throw new BadInput("--tables: none of these has a row, and `load_dataset` cannot load an empty table.");
            }
            summary.set("splits", DatasetJson.MAPPER.valueToTree(export.names()));
            summary.set("rows", DatasetJson.MAPPER.valueToTree(rows));
            target.publish(summary);
        }
        var printed = spec.commandLine().getOut();
        if (json) {
            printed.print(DatasetJson.text(summary.put("path", place.toString())));
        } else {
            chosen.forEach(table -> printed.printf("%-18s %s%n", table.id(), listed(rows.get(table.id()))));
            printed.println("Exported to " + place);
        }
        printed.flush();
        return ExitCode.OK;
    }

    private List<TableSpec> chosen(Dataset dataset) {
        if (tables == null) {
            return dataset.tables();
        }
        var known = dataset.tables().stream().map(TableSpec::id).toList();
        var wanted = tables.stream().map(name -> Words.fold(name.strip())).toList();
        for (var name : wanted.isEmpty() ? List.of("") : wanted) {
            if (!known.contains(name)) {
                throw new BadInput(
                        "--tables: the dataset has no table " + Words.quote(name) + ". " + Words.suggest(name, known));
            }
        }
        return dataset.tables().stream()
                .filter(table -> wanted.contains(table.id()))
                .toList();
    }

    /** Files among the dataset's own would be read as its rows. */
    private Location placeBeside(Location run) throws IOException {
        var place = out == null ? run.below("export") : out;
        if (isWithin(place, run.below(DatasetKeys.DATA))) {
            throw new BadInput("--out: " + place + " is among the dataset's own files. Choose another folder.");
        }
        return place;
    }

    private static boolean isWithin(Location place, Location data) throws IOException {
        if (place instanceof FolderLocation inner && data instanceof FolderLocation outer) {
            var existing = inner.folder().toAbsolutePath();
            while (!Files.exists(existing) && existing.getParent() != null) {
                existing = existing.getParent();
            }
            return existing.toRealPath().startsWith(outer.folder().toRealPath());
        }
        return place instanceof BucketLocation inner
                && data instanceof BucketLocation outer
                && inner.bucket().place().isWithin(outer.bucket().place());
    }

    private static void warn(SplitExport export, PrintWriter err) {
        var design = export.manifest().design();
        if (!export.manifest().complete()) {
            err.printf(
                    Locale.ROOT,
                    "warning: the dataset is unfinished, so the export has only %,d of its %,d episodes%n",
                    design.episodesPresent(),
                    design.episodesPlanned());
        }
        export.names().forEach((split, name) -> {
            if (!name.equals(split)) {
                err.println("warning: Hugging Face cannot have a split " + Words.quote(split)
                        + " here, so it is called " + Words.quote(name));
            }
        });
    }

    private static String listed(@Nullable Map<String, Long> rows) {
        return rows == null
                ? "has no rows, and is left out"
                : rows.entrySet().stream()
                        .map(split -> String.format(Locale.ROOT, "%s %,d", split.getKey(), split.getValue()))
                        .collect(Collectors.joining("   "));
    }
}
