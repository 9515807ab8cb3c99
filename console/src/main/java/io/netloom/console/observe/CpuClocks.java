package io.netloom.console.observe;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/** Puts the CPU time used since the last reading into the flight recording, which has only loads of its own. */
final class CpuClocks {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private final Map<Long, Long> threadNanos = new HashMap<>();
    private long processNanos = system.getProcessCpuTime();
    private long wallNanos = System.nanoTime();

    @Name("io.netloom.ThreadCpu")
    @StackTrace(false)
    static final class ThreadCpu extends Event {
        long threadId;
        String name = "";

        @Timespan
        long cpu;
    }

    @Name("io.netloom.ProcessCpu")
    @StackTrace(false)
    static final class ProcessCpu extends Event {
        int cores = Runtime.getRuntime().availableProcessors();

        @Timespan
        long elapsed;

        @Timespan
        long cpu;
    }

    CpuClocks() {
        for (long id : threads.getAllThreadIds()) {
            threadNanos.put(id, threads.getThreadCpuTime(id));
        }
    }

    synchronized void read() {
        for (long id : threads.getAllThreadIds()) {
            long used = threads.getThreadCpuTime(id) - threadNanos.getOrDefault(id, 0L);
            ThreadInfo info = used > 0 ? threads.getThreadInfo(id) : null;
            if (info != null) {
                threadNanos.merge(id, used, Long::sum);
                var thread = new ThreadCpu();
                thread.threadId = id;
                thread.name = info.getThreadName();
                thread.cpu = used;
                thread.commit();
            }
        }
        var process = new ProcessCpu();
        process.elapsed = System.nanoTime() - wallNanos;
        process.cpu = system.getProcessCpuTime() - processNanos;
        process.commit();
        wallNanos += process.elapsed;
        processNanos += process.cpu;
    }
}
