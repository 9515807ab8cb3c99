package io.netloom.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs a script of {@code src/test/python}, or skips the test if no interpreter is named. */
public final class PythonScript {
    private PythonScript() {}

    public static String run(String script, Path argument) throws IOException, InterruptedException {
        String python = System.getenv("NETLOOM_PYTHON");
        assumeTrue(python != null && !python.isEmpty(), "NETLOOM_PYTHON names no Python, so " + script + " cannot run");
        Path log = Files.createTempFile("python", ".log");
        Process process = new ProcessBuilder(python, "src/test/python/" + script, argument.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            boolean ended = process.waitFor(3, TimeUnit.MINUTES);
            String output = Files.readString(log, StandardCharsets.UTF_8);
            assertThat(ended && process.exitValue() == 0).as(output).isTrue();
            return output;
        } finally {
            process.destroyForcibly();
            Files.delete(log);
        }
    }
}
