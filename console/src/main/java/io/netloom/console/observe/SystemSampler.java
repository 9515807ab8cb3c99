package io.netloom.console.observe;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.OptionalLong;

/** Writes a line of this process's load and size at each call. */
final class SystemSampler implements AutoCloseable {
    private final OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private final PrintWriter log;
    private long cpuNanos = system.getProcessCpuTime();
    private long wallNanos = System.nanoTime();

    SystemSampler(Path file) throws IOException {
        log = new PrintWriter(Files.newBufferedWriter(file), true);
    }

    synchronized void sample() {
        long cpu = system.getProcessCpuTime();
        long wall = System.nanoTime();
        long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        var line =
                new StringBuilder(Instant.now().truncatedTo(ChronoUnit.MILLIS).toString());
        line.append(" cores_busy=").append(Math.round(100.0 * (cpu - cpuNanos) / (wall - wallNanos)) / 100.0);
        line.append(" heap_mb=").append(heap >> 20);
        residentKilobytes().ifPresent(size -> line.append(" resident_mb=").append(size >> 10));
        line.append(" threads=").append(ManagementFactory.getThreadMXBean().getThreadCount());
        if (system instanceof UnixOperatingSystemMXBean unix) {
            line.append(" open_files=").append(unix.getOpenFileDescriptorCount());
        }
        log.println(line);
        cpuNanos = cpu;
        wallNanos = wall;
    }

    @Override
    public synchronized void close() {
        log.close();
    }

    /** Empty on anything but Linux. */
    private static OptionalLong residentKilobytes() {
        try (var lines = Files.lines(Path.of("/proc/self/status"), StandardCharsets.ISO_8859_1)) {
            return lines.filter(line -> line.startsWith("VmRSS:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .findFirst();
        } catch (IOException e) {
            return OptionalLong.empty();
        }
    }
}
