package io.netloom.console.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.netloom.console.Netloom;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A capture folder to fill, and the command run on it. */
abstract class Reports {
    @TempDir
    Path capture;

    record Result(int exit, String out, String err) {}

    Path file(String name) throws IOException {
        Files.createDirectories(capture.resolve(name).getParent());
        return capture.resolve(name);
    }

    void write(String name, String text) throws IOException {
        Files.writeString(file(name), text);
    }

    Result report(String... options) {
        var out = new StringWriter();
        var err = new StringWriter();
        int exit = Netloom.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.concat(Stream.of("report", capture.toString()), Stream.of(options))
                        .toArray(String[]::new));
        return new Result(exit, out.toString(), err.toString());
    }

    JsonNode json() throws IOException {
        Result result = report("--json");
        assertThat(result.exit()).as(result.err()).isZero();
        return new ObjectMapper().readTree(result.out());
    }

    String page() throws IOException {
        assertThat(report().exit()).isZero();
        return Files.readString(capture.resolve("report.html"));
    }

    List<String> warnings() throws IOException {
        return json().get("warnings").valueStream().map(JsonNode::asText).toList();
    }

    /** Compares JSON written with single quotes. */
    static void assertJson(JsonNode actual, String expected) throws IOException {
        assertThat(actual).isEqualTo(new ObjectMapper().readTree(expected.replace('\'', '"')));
    }
}
