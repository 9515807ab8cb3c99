package io.netloom.console.design;

import io.netloom.mlready.Caches;
import io.netloom.mlready.estimate.CacheEstimate;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.leakage.Leakage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code plan} finds out about a sweep. {@link PlanText} and {@link PlanJson} write it. */
record PlanReport(
        Sweep sweep,
        long retainedBytes,
        Optional<TrafficEstimate> traffic,
        SweepEstimate estimate,
        PlannedGraphs graphs,
        Leakage leakage,
        List<String> cacheWarnings,
        List<CacheEstimate> cacheEstimates,
        int cores) {
    static PlanReport of(Sweep sweep, long retainedBytes) {
        List<String> cacheWarnings = Caches.check(sweep);
        List<CacheEstimate> cacheEstimates = Caches.estimate(sweep);
        Optional<TrafficEstimate> traffic = TrafficEstimate.of(sweep);
        SweepEstimate estimate =
                SweepEstimate.of(sweep, traffic.map(TrafficEstimate::cpuFactor).orElse(1.0));
        var graphs = new PlannedGraphs(sweep);
        return new PlanReport(
                sweep,
                retainedBytes,
                traffic,
                estimate,
                graphs,
                graphs.leakage(),
                cacheWarnings,
                cacheEstimates,
                Runtime.getRuntime().availableProcessors());
    }

    List<String> warnings() {
        return Stream.of(
                        sweep.warnings().stream(),
                        leakage.warnings().stream(),
                        cacheWarnings.stream(),
                        traffic.flatMap(TrafficEstimate::warning).stream(),
                        ShardSize.of(sweep).warning(retainedBytes).stream())
                .flatMap(warnings -> warnings)
                .toList();
    }

    Map<String, String> policyHashes() {
        Map<String, String> byFolder = new LinkedHashMap<>();
        sweep.policies().forEach(policy -> byFolder.put(policy.folder(), policy.sha256()));
        return byFolder;
    }

    long stepEvents() {
        return (long) sweep.plan().episodes() * sweep.routers().size() * sweep.steps();
    }

    List<String> values(String factor) {
        return IntStream.range(0, sweep.plan().cells())
                .mapToObj(id -> sweep.plan().cell(id).value(factor))
                .distinct()
                .toList();
    }
}
