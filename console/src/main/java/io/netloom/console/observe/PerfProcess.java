package io.netloom.console.observe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** {@code perf stat} attached to this process. Where perf is missing or not allowed, it leaves no file. */
final class PerfProcess implements AutoCloseable {
    private static final String EVENTS = "task-clock,context-switches,cpu-migrations,page-faults,"
            + "cycles,instructions,branches,branch-misses,cache-references,cache-misses";

    private final Path file;
    private final @Nullable Process perf;

    PerfProcess(Path file) {
        this.file = file;
        this.perf = attach(file);
    }

    /** perf counts for as long as its command runs, and cat runs until its input closes, even if this JVM is killed. */
    private static @Nullable Process attach(Path file) {
        String pid = Long.toString(ProcessHandle.current().pid());
        try {
            return new ProcessBuilder("perf", "stat", "-e", EVENTS, "-p", pid, "-o", file.toString(), "--", "cat")
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        if (perf != null) {
            perf.getOutputStream().close();
            try {
                perf.waitFor(10, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            perf.destroyForcibly();
        }
        if (!Files.exists(file) || !Files.readString(file, ISO_8859_1).contains("task-clock")) {
            Files.deleteIfExists(file);
            Files.deleteIfExists(file.resolveSibling(""));
        }
    }
}
