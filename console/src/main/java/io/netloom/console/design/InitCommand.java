package io.netloom.console.design;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes a sweep to start from, and beside it the JSON Schema that the sweep points editors to. */
@Command(name = "init", description = "Writes a commented sweep to start from, and its JSON Schema for editors.")
public final class InitCommand implements Callable<Integer> {
    private static final String SCHEMA = "netloom.schema.json";

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A new YAML or JSON file (default: sweep.yaml).")
    private Path file = Path.of("sweep.yaml");

    @Override
    public Integer call() throws IOException {
        if (Files.exists(file)) {
            throw new BadInput(file + ": exists already, and is left as it is. Name a new file");
        }
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(file.resolveSibling(SCHEMA), SweepFile.schema());
            Files.writeString(file, text(), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new BadInput(file + ": cannot be written: " + e.getMessage(), e);
        }
        spec.commandLine()
                .getOut()
                .println("Wrote " + file + " and " + SCHEMA + ". Edit the sweep, then check it with `netloom plan`.");
        return 0;
    }

    private String text() throws IOException {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
            return "# yaml-language-server: $schema=./" + SCHEMA + "\n" + SweepFile.template();
        }
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("$schema", "./" + SCHEMA);
        json.setAll((ObjectNode) new ObjectMapper()
                .readTree(SweepFile.parse(SweepFile.template(), file.toString()).configJson()));
        return json.toPrettyString() + "\n";
    }
}
