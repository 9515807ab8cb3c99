package io.netloom.report.capture;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the flight recordings show. Lists have the largest first, and shares are in percent. */
public record Profile(
        long samples,
        @Nullable Usage usage,
        List<StageShare> stages,
        List<Method> hottestMethods,
        Allocation allocation,
        Pauses pauses) {

    /** The CPU clocks, which only a recording by {@code netloom observe} has. */
    public record Usage(double wallSeconds, double cpuSeconds, int cores, List<ThreadTime> threads) {}

    /** The CPU time of one thread. */
    public record ThreadTime(String name, double cpuSeconds) {}

    /** A stage's share of the CPU time, or of the samples where the recording has no CPU clocks. */
    public record StageShare(
            Activity stage, double percent, @Nullable Double cpuSeconds) {}

    /** The share spent in a method itself, without what it calls. */
    public record Method(String name, Activity stage, double percent) {}

    /** Estimated from samples. */
    public record Allocation(long totalBytes, List<Site> sites) {}

    /** A method that allocates, and what. */
    public record Site(String method, String type, long bytes) {}

    /** The garbage collector's stops of all threads. */
    public record Pauses(long count, double totalMs, double longestMs) {}
}
