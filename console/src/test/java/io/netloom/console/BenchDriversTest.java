package io.netloom.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The benchmarks compile their drivers only when they run, so nothing else notices a change that breaks one. */
class BenchDriversTest {
    @Test
    void everyDriverCompilesAgainstTheModules(@TempDir Path classes) throws IOException {
        List<String> drivers;
        try (Stream<Path> files = Files.list(Path.of("../bench/drivers"))) {
            drivers = files.map(Path::toString)
                    .filter(file -> file.endsWith(".java"))
                    .toList();
        }
        Stream<String> options = Stream.of(
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes.toString());
        var messages = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        Stream.concat(options, drivers.stream()).toArray(String[]::new));

        assertThat(drivers).isNotEmpty();
        assertThat(status).as("%s", messages).isZero();
    }
}
