package io.netloom.console.observe;

import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import jdk.jfr.Configuration;
import jdk.jfr.Recording;

/** Records this process into a capture folder, until it is closed. */
final class Recorder implements AutoCloseable {
    private static final Duration SAMPLING = Duration.ofMillis(10);

    private final ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor(task -> {
        var thread = new Thread(task, "netloom-observe");
        thread.setDaemon(true);
        return thread;
    });
    private final PrometheusMeterRegistry meters;
    private final Path snapshot;
    private final Recording recording;
    private final PerfProcess perf;
    private final SystemSampler system;
    private final CpuClocks clocks;
    private boolean closed;

    @SuppressWarnings("FutureReturnValueIgnored") // The tasks end with the executor.
    Recorder(Path folder, PrometheusMeterRegistry meters) throws IOException {
        this.meters = meters;
        snapshot = file(folder, "prometheus", "final_snapshot.txt");
        recording = profiling();
        recording.setDestination(file(folder, "jfr", "netloom.jfr"));
        recording.start();
        perf = new PerfProcess(file(folder, "perf", "perf_stat.txt"));
        system = new SystemSampler(file(folder, "system", "process.txt"));
        clocks = new CpuClocks();
        ticker.scheduleWithFixedDelay(clocks::read, 100, 100, TimeUnit.MILLISECONDS);
        ticker.scheduleWithFixedDelay(system::sample, 500, 500, TimeUnit.MILLISECONDS);
    }

    /** Only the first call does anything. */
    @Override
    public synchronized void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        ticker.shutdown();
        clocks.read();
        try (perf;
                system) {
            Files.writeString(snapshot, meters.scrape());
            recording.stop();
        } catch (IllegalStateException expected) {
            // After Ctrl-C the JVM's own exit hook may already have stopped and saved the recording.
        }
    }

    /** People share captures, so the events that could hold a password are left out. */
    private static Recording profiling() throws IOException {
        try {
            var recording = new Recording(Configuration.getConfiguration("profile"));
            recording.enable("jdk.ExecutionSample").withPeriod(SAMPLING);
            recording.enable("jdk.NativeMethodSample").withPeriod(SAMPLING);
            recording.disable("jdk.InitialEnvironmentVariable");
            recording.disable("jdk.InitialSystemProperty");
            recording.disable("jdk.JVMInformation");
            recording.disable("jdk.SystemProcess");
            return recording;
        } catch (ParseException e) {
            throw new IOException("This Java's flight recorder has no usable 'profile' settings.", e);
        }
    }

    private static Path file(Path folder, String part, String name) throws IOException {
        return Files.createDirectories(folder.resolve(part)).resolve(name);
    }
}
