package io.netloom.report.capture;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The last run in a file of {@code perf stat}. An event that was not counted is null, and rates are in percent. */
public record Perf(
        Map<String, @Nullable BigDecimal> counters,
        @Nullable BigDecimal elapsedSeconds,
        @Nullable Double ipc,
        @Nullable Double cacheMissRate,
        @Nullable Double branchMissRate,
        List<Map<String, @Nullable BigDecimal>> earlierRuns) {}
