package io.netloom.console.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.compare.Comparison;
import io.netloom.dataset.compare.MeanEstimate;
import io.netloom.dataset.compare.SharedGraphs;
import io.netloom.mlready.Caches;
import io.netloom.schemas.control.CacheState;
import io.netloom.sweep.leakage.Leakage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that {@code info} reports.
 *
 * @param sharedWithTrain for each other split that has episodes, its topologies with a graph that is also in train
 */
record Info(
        Dataset dataset, Comparison comparison, Map<String, List<String>> sharedWithTrain, List<CacheState> caches) {

    static Info of(Dataset dataset, @Nullable String by, @Nullable String baseline) {
        Comparison comparison = Comparison.of(dataset, by, baseline);
        Leakage leakage = SharedGraphs.find(dataset, dataset.commits());
        Map<String, List<String>> shared = new LinkedHashMap<>();
        dataset.manifest().coverage().getOrDefault("split", Map.of()).keySet().stream()
                .filter(split -> !split.equals("train"))
                .forEach(split -> shared.put(split, leakage.sharedWithTrain(split)));
        return new Info(dataset, comparison, shared, Caches.list(dataset.store()));
    }

    /** The manifest's keys, and then those of its own. */
    ObjectNode json() {
        ObjectNode json = dataset.manifestJson();
        ObjectNode shared = json.putObject("graphs_shared_with_train");
        sharedWithTrain.forEach((split, topologies) -> topologies.forEach(shared.putArray(split)::add));
        ArrayNode built = json.putArray("caches");
        caches.forEach(cache -> built.addObject()
                .put("name", cache.name())
                .put("kind", cache.kind())
                .put("shards", cache.shards())
                .put("rows", cache.rows())
                .put("complete", cache.complete()));
        ArrayNode routers = json.put("by", comparison.by())
                .put("baseline", comparison.baseline())
                .put("paired", comparison.paired())
                .putArray("routers");
        for (Comparison.RouterResult row : comparison.rows()) {
            ObjectNode entry = routers.addObject()
                    .put("level", row.level())
                    .put("router", row.router())
                    .put("episodes", row.episodes())
                    .put("paired_level", row.pairedLevel())
                    .put("uses_several_paths", row.usesSeveralPaths());
            entry.putNull("busiest_link");
            Optional.ofNullable(row.busiestLink()).ifPresent(asked -> put(entry.putObject("busiest_link"), asked));
            row.means().forEach((metric, mean) -> entry.put(metric.column(), number(mean.mean())));
            row.differences()
                    .forEach((metric, paired) ->
                            put(entry.withObjectProperty("difference").putObject(metric.column()), paired));
        }
        ArrayNode slowdowns = json.putArray("slowdowns");
        comparison
                .slowdowns()
                .forEach(row -> slowdowns
                        .addObject()
                        .put("level", row.level())
                        .put("paired_level", row.pairedLevel())
                        .put("router", row.router())
                        .put("size", row.size())
                        .put("transfers", row.transfers())
                        .put("unfinished", row.unfinished())
                        .put("median", number(row.median()))
                        .put("p99", number(row.p99())));
        return json;
    }

    private static void put(ObjectNode json, MeanEstimate paired) {
        json.put("mean", number(paired.mean()))
                .put("low", number(paired.low()))
                .put("high", number(paired.high()))
                .put("n", paired.n());
    }

    /** JSON has no NaN. */
    private static @Nullable Double number(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
