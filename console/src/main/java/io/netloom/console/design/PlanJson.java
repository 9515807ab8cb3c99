package io.netloom.console.design;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.mlready.definition.Presets;
import io.netloom.sweep.Cell;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import java.util.stream.Stream;

/** A {@link PlanReport} for programs. */
final class PlanJson {
    private final PlanReport report;
    private final Sweep sweep;
    private final Plan plan;

    PlanJson(PlanReport report) {
        this.report = report;
        sweep = report.sweep();
        plan = sweep.plan();
    }

    ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("name", sweep.name())
                .put("cells", plan.cells())
                .put("episodes", plan.episodes())
                .put("shards", plan.shards())
                .put("step_events", report.stepEvents());
        sweep.routers().forEach(json.putArray("routers")::add);
        report.policyHashes().forEach(json.putObject("policies")::put);
        ObjectNode design = json.putObject("design");
        Cell.FACTORS.forEach(factor -> report.values(factor).forEach(design.putArray(factor)::add));
        plan.episodesBySplit().forEach(json.putObject("splits")::put);
        ObjectNode rows = json.putObject("rows");
        report.estimate().rows().forEach((table, count) -> rows.put(table.id(), count));
        json.putObject("estimate")
                .put("bytes", report.estimate().bytes())
                .put("seconds", Math.round(report.estimate().seconds(report.cores())))
                .put("cores", report.cores());
        report.traffic()
                .ifPresent(expected -> json.withObjectProperty("estimate").put("packets", expected.packets()));
        ObjectNode byCache = json.withObjectProperty("estimate").putObject("caches");
        report.cacheEstimates()
                .forEach(cache -> byCache.putObject(cache.name())
                        .put("samples", cache.samples())
                        .put("bytes", cache.bytes())
                        .put("seconds", Math.round(10 * cache.seconds()) / 10.0)
                        .put("at_most", cache.atMost()));
        ArrayNode caches = json.putArray("caches");
        for (Node entry : sweep.caches()) {
            caches.add(
                    entry.isMap()
                            ? entry.toJson()
                            : Document.parse(Presets.text(entry), "preset").toJson());
        }
        ObjectNode shared = json.putObject("graphs_shared_with_train");
        otherSplits().forEach(split -> report.leakage().sharedWithTrain(split).forEach(shared.putArray(split)::add));
        json.put("all_graphs_checked", report.graphs().isWhole());
        report.warnings().forEach(json.putArray("warnings")::add);
        return json;
    }

    private Stream<String> otherSplits() {
        return plan.splits().stream().filter(split -> !split.equals("train"));
    }
}
