package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs a script of {@code src/test/python}, or skips the test if there is no interpreter. */
final class Python {
    private Python() {}

    static void run(String script, String action, Path folder) throws IOException, InterruptedException {
        var python = System.getenv("NETLOOM_PYTHON");
        assumeTrue(python != null && !python.isEmpty(), "NETLOOM_PYTHON names no Python with NumPy and pyarrow");
        var log = folder.resolve(action + ".log");
        var process = new ProcessBuilder(python, "-B", "src/test/python/" + script, action, folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            boolean ended = process.waitFor(3, TimeUnit.MINUTES);
            assertThat(ended && process.exitValue() == 0)
                    .as(Files.readString(log))
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
    }
}
