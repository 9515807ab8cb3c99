package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The interpreter that NETLOOM_PYTHON names, with the checkout's package on its path. */
final class Python {
    private static final String COMMAND = System.getenv().getOrDefault("NETLOOM_PYTHON", "");

    private Python() {}

    /** Skips the test unless there is an interpreter with these packages. */
    static void assumeInstalled(String... packages) throws IOException, InterruptedException {
        var names = String.join(" ", packages);
        assumeTrue(!COMMAND.isEmpty(), "NETLOOM_PYTHON is not set; this test needs a Python with " + names);
        var missing = run(
                "-c",
                "import sys, importlib.util as u; print(*(p for p in sys.argv[1].split() if not u.find_spec(p)))",
                names);
        assumeTrue(missing.isBlank(), "NETLOOM_PYTHON lacks " + missing.strip());
    }

    /** What it printed. It must succeed. */
    static String run(String... arguments) throws IOException, InterruptedException {
        var log = Files.createTempFile("python", ".log");
        var builder = new ProcessBuilder(Stream.concat(Stream.of(COMMAND, "-B"), Stream.of(arguments))
                        .toList())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("PYTHONPATH", "../python/src");
        var process = builder.start();
        try {
            boolean ended = process.waitFor(5, TimeUnit.MINUTES);
            var printed = Files.readString(log);
            assertThat(ended && process.exitValue() == 0).as(printed).isTrue();
            return printed;
        } finally {
            process.destroyForcibly();
            Files.delete(log);
        }
    }
}
