package io.netloom.report.capture;

import io.netloom.report.capture.Profile.Method;
import io.netloom.report.capture.Profile.StageShare;
import io.netloom.report.capture.Profile.ThreadTime;
import io.netloom.report.capture.Profile.Usage;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shares out CPU time. Samples alone would mislead, since they count a thread that waits for a core and miss time in
 * the kernel. So each thread's CPU clock says how much it used, and its samples say only on what. What no thread's
 * clock covers is the JVM's compiler and collector. Without clocks, each Java sample counts as one.
 */
final class CpuAccounts {
    private static final int METHODS = 25;
    private static final int THREADS = 10;
    /** Native code that works. Nearly all other native samples are of threads that wait on a socket. */
    private static final List<String> BUSY_NATIVES = List.of(
            "com.github.luben.zstd.",
            "net.jpountz.",
            "java.util.zip.",
            "java.lang.StrictMath.",
            "java.lang.ClassLoader.defineClass",
            "sun.nio.fs.",
            "sun.nio.ch.SocketDispatcher.",
            "sun.nio.ch.FileDispatcherImpl.write",
            "sun.nio.ch.UnixFileDispatcherImpl.write");

    private record CodePlace(Activity activity, String method) {}

    private static final class CpuAccount {
        final Map<CodePlace, Double> inJava = new HashMap<>();
        final Map<CodePlace, Double> inNative = new HashMap<>();
        long nativeSamples;
        double seconds;
    }

    private final Map<Long, CpuAccount> accounts = new TreeMap<>();
    private final Map<Activity, Double> byActivity = new EnumMap<>(Activity.class);
    private final Map<CodePlace, Double> byPlace = new HashMap<>();
    private final Map<String, Double> byThread = new HashMap<>();
    private long samples;
    private double wallSeconds;
    private double cpuSeconds;
    private int cores;

    void javaSample(long thread, List<String> stack) {
        samples++;
        account(thread).inJava.merge(new CodePlace(Activity.of(stack), stack.get(0)), 1.0, Double::sum);
    }

    void nativeSample(long thread, List<String> stack) {
        account(thread).nativeSamples++;
        if (BUSY_NATIVES.stream().anyMatch(stack.get(0)::startsWith)) {
            account(thread).inNative.merge(new CodePlace(Activity.of(stack), stack.get(0)), 1.0, Double::sum);
        }
    }

    void threadClock(long thread, String name, long nanos) {
        account(thread).seconds += nanos / 1e9;
        byThread.merge(name + " #" + thread, nanos / 1e9, Double::sum);
    }

    void processClock(long wallNanos, long cpuNanos, int processors) {
        wallSeconds += wallNanos / 1e9;
        cpuSeconds += cpuNanos / 1e9;
        cores = processors;
    }

    /** Settles the accounts, since the next recording's thread ids mean other threads. */
    void endProcess() {
        // The recorder takes one native sample a period, from the threads in native code in turn. A thread that is
        // always there shows how long a turn is, and so how many periods one native sample stands for.
        var natives = accounts.values().stream().mapToLong(a -> a.nativeSamples).summaryStatistics();
        double turn = cpuSeconds > 0 ? (double) natives.getSum() / Math.max(1, natives.getMax()) : 0;
        for (CpuAccount account : accounts.values()) {
            var weights = new HashMap<>(account.inJava);
            account.inNative.forEach((place, count) -> weights.merge(place, count * turn, Double::sum));
            double total = sum(weights);
            if (total == 0) {
                byActivity.merge(Activity.OTHER, account.seconds, Double::sum);
                continue;
            }
            double scale = cpuSeconds > 0 ? account.seconds / total : 1;
            weights.forEach((place, weight) -> {
                byPlace.merge(place, weight * scale, Double::sum);
                byActivity.merge(place.activity(), weight * scale, Double::sum);
            });
        }
        accounts.clear();
        byActivity.merge(Activity.JVM, Math.max(0, cpuSeconds - sum(byActivity)), Double::sum);
    }

    long samples() {
        return samples;
    }

    @Nullable
    Usage usage() {
        List<ThreadTime> threads = Ranking.largest(byThread, THREADS)
                .map(thread -> new ThreadTime(thread.getKey(), thread.getValue()))
                .toList();
        return cpuSeconds > 0 ? new Usage(wallSeconds, cpuSeconds, cores, threads) : null;
    }

    List<StageShare> stages() {
        return inUse(byActivity, byActivity.size())
                .map(e -> new StageShare(e.getKey(), percent(e.getValue()), cpuSeconds > 0 ? e.getValue() : null))
                .toList();
    }

    List<Method> hottestMethods() {
        return inUse(byPlace, METHODS)
                .map(e -> new Method(e.getKey().method(), e.getKey().activity(), percent(e.getValue())))
                .toList();
    }

    private CpuAccount account(long thread) {
        return accounts.computeIfAbsent(thread, id -> new CpuAccount());
    }

    private double percent(double amount) {
        return 100 * amount / sum(byActivity);
    }

    private static <K> Stream<Map.Entry<K, Double>> inUse(Map<K, Double> tally, int count) {
        return Ranking.largest(tally, count).filter(entry -> entry.getValue() > 0);
    }

    private static double sum(Map<?, Double> tally) {
        return tally.values().stream().mapToDouble(Double::doubleValue).sum();
    }
}
