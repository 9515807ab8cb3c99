package io.netloom.console.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.system.Commands;
import io.netloom.console.system.Shards;
import io.netloom.console.tap.Sql;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.dataset.verify.Verification;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sweep and its files, simulated into a real dataset without a broker. In a file, a slash between blanks ends a line. */
record Study(Path folder) {

    Study with(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text.replace(" / ", "\n"));
        return this;
    }

    Path out() {
        return folder.resolve("out");
    }

    /** Makes a dataset in a new folder, and checks that it verifies. */
    Study run(String text) throws IOException {
        var next = new Study(Files.createTempDirectory(folder, "run"));
        Dataset dataset = Dataset.claim(
                new FolderStore(next.out()),
                SweepFile.read(with("sweep.yaml", text).folder.resolve("sweep.yaml")));
        IntStream.range(0, dataset.sweep().plan().shards()).forEach(shard -> Shards.simulate(dataset, shard));
        assertThat(Verification.of(dataset).problems()).isEmpty();
        return next;
    }

    List<JsonNode> rows(String query) throws Exception {
        return new Sql(out()).rows(query);
    }

    /** The first column of each row. */
    double[] numbers(String query) throws Exception {
        return rows(query).stream()
                .mapToDouble(row -> row.elements().next().asDouble())
                .toArray();
    }

    double number(String query) throws Exception {
        double[] numbers = numbers(query);
        assertThat(numbers).hasSize(1);
        return numbers[0];
    }

    Commands.Result info(String... options) {
        return Commands.run("info", out(), options);
    }

    JsonNode routers(String... options) throws IOException {
        return info(Stream.concat(Stream.of("--json"), Stream.of(options)).toArray(String[]::new))
                .json()
                .get("routers");
    }
}
