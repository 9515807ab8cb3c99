package io.netloom.console.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A real process that a test started, with its output in files. */
public final class Child implements AutoCloseable {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    /** Of another version, where {@code NETLOOM_OTHER_JDK} names one. */
    private static final Path OTHER_JAVA = Optional.ofNullable(System.getenv("NETLOOM_OTHER_JDK"))
            .map(home -> Path.of(home, "bin", "java"))
            .orElse(JAVA);

    static final Duration LONG = Duration.ofMinutes(3);

    /** These processes are many and short-lived, so they skip the optimising compiler and the verifier. */
    static final List<String> LIGHT = List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote",
            "-XX:+UseSerialGC",
            "-Xmx512m",
            "-Xms64m");

    private static final Path LOGS = Path.of("target", "process-logs");
    private static final AtomicInteger COUNT = new AtomicInteger();

    private final Process process;
    private final Path out;
    private final Path err;

    public Child(String name, List<String> command, Map<String, String> environment) {
        try {
            Path logs = Files.createDirectories(LOGS);
            String stem = "%d-%03d-%s".formatted(ProcessHandle.current().pid(), COUNT.incrementAndGet(), name);
            out = logs.resolve(stem + ".out");
            err = logs.resolve(stem + ".err");
            var builder =
                    new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
            // A developer's AWS_ENDPOINT_URL_S3 would outrank the endpoint that a test gives.
            builder.environment().keySet().removeIf(variable -> variable.matches("(NETLOOM|AWS)_.*"));
            builder.environment().putAll(environment);
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Child java(String name, Path java, Map<String, String> environment, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(java.toString()));
        command.addAll(LIGHT);
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        return new Child(name, command, environment);
    }

    static Child netloom(Object... arguments) {
        return netloom(JAVA, Map.of(), arguments);
    }

    /** A run that differs from one on a single simulator in all that must not change its bytes. */
    static Child runOnFourSimulatorsAndAnotherJdk(Path sweep, RunFolder output) {
        return netloom(OTHER_JAVA, Map.of(), "run", sweep, "--out", output.folder(), "--simulators", 4);
    }

    public static Child netloom(Path java, Map<String, String> environment, Object... arguments) {
        Object[] all = Stream.concat(
                        Stream.of("-jar", ROOT.resolve("console/target/netloom-console.jar")), Arrays.stream(arguments))
                .toArray();
        return java(arguments[0].toString(), java, environment, all);
    }

    public boolean alive() {
        return process.isAlive();
    }

    public String out() {
        return read(out);
    }

    public String err() {
        return read(err);
    }

    /** Waits for the pattern in the standard output, and returns its first group. */
    public String awaitOutput(String pattern) {
        Matcher matcher = Waits.until(
                () -> {
                    boolean wasAlive = alive();
                    Matcher found = Pattern.compile(pattern).matcher(out());
                    assertThat(found.find() || wasAlive)
                            .as("ended early:%n%s%s", out(), err())
                            .isTrue();
                    return found.reset();
                },
                Matcher::find);
        return matcher.group(1);
    }

    int exitStatus() {
        Waits.until(() -> !alive());
        return process.exitValue();
    }

    public Child succeeds() {
        assertThat(exitStatus()).as("exit status, after:%n%s%s", out(), err()).isZero();
        return this;
    }

    void signal(String name) {
        signal(name, process.pid());
    }

    static void signal(String name, long pid) {
        try {
            new ProcessBuilder("sh", "-c", "kill -" + name + " " + pid)
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
