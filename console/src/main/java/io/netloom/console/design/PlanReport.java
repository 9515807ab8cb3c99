package io.netloom.console.design;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.console.terminal.Roughly;
import io.netloom.mlready.Caches;
import io.netloom.mlready.definition.Presets;
import io.netloom.mlready.estimate.CacheEstimate;
import io.netloom.model.load.LinkRates;
import io.netloom.schemas.spec.PacketNetwork;
import io.netloom.sweep.Cell;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.leakage.Leakage;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code plan} says about a sweep, as text or JSON. */
final class PlanReport {
    private static final int MOST_VALUES_SHOWN = 30;

    private final Sweep sweep;
    private final long retainedBytes;
    private final Plan plan;
    private final Optional<TrafficEstimate> traffic;
    private final SweepEstimate estimate;
    private final PlannedGraphs graphs;
    private final Leakage leakage;
    private final List<String> cacheWarnings;
    private final List<CacheEstimate> cacheEstimates;
    private final int cores = Runtime.getRuntime().availableProcessors();

    PlanReport(Sweep sweep, long retainedBytes) {
        cacheWarnings = Caches.check(sweep);
        cacheEstimates = Caches.estimate(sweep);
        this.sweep = sweep;
        this.retainedBytes = retainedBytes;
        plan = sweep.plan();
        traffic = TrafficEstimate.of(sweep);
        estimate =
                SweepEstimate.of(sweep, traffic.map(TrafficEstimate::cpuFactor).orElse(1.0));
        graphs = new PlannedGraphs(sweep);
        leakage = graphs.leakage();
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

    ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("name", sweep.name())
                .put("cells", plan.cells())
                .put("episodes", plan.episodes())
                .put("shards", plan.shards())
                .put("step_events", stepEvents());
        sweep.routers().forEach(json.putArray("routers")::add);
        policyHashes().forEach(json.putObject("policies")::put);
        ObjectNode design = json.putObject("design");
        Cell.FACTORS.forEach(factor -> values(factor).forEach(design.putArray(factor)::add));
        plan.episodesBySplit().forEach(json.putObject("splits")::put);
        ObjectNode rows = json.putObject("rows");
        estimate.rows().forEach((table, count) -> rows.put(table.id(), count));
        json.putObject("estimate")
                .put("bytes", estimate.bytes())
                .put("seconds", Math.round(estimate.seconds(cores)))
                .put("cores", cores);
        traffic.ifPresent(expected -> json.withObjectProperty("estimate").put("packets", expected.packets()));
        ObjectNode byCache = json.withObjectProperty("estimate").putObject("caches");
        cacheEstimates.forEach(cache -> byCache.putObject(cache.name())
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
        otherSplits().forEach(split -> leakage.sharedWithTrain(split).forEach(shared.putArray(split)::add));
        json.put("all_graphs_checked", graphs.isWhole());
        warnings().forEach(json.putArray("warnings")::add);
        return json;
    }

    void print(PrintWriter out) {
        out.printf(
                "%s: %s, %s, %s, %s%n",
                sweep.name(),
                Words.count(plan.cells(), "cell"),
                Words.count(plan.episodes(), "episode"),
                Words.count(plan.shards(), "shard"),
                Words.count(stepEvents(), "step event"));
        out.printf("%nDesign%n");
        Cell.FACTORS.forEach(factor -> out.printf("  %-18s %s%n", factor, listed(values(factor))));
        out.printf("  %-18s %s%n", "routers", listed(sweep.routers()));
        printPolicies(out);
        printLinks(out);
        out.printf("%nEpisodes by split%n");
        plan.episodesBySplit()
                .forEach((split, count) -> out.printf(Locale.ROOT, "  %-18s %,13d%s%n", split, count, sharing(split)));
        if (!graphs.isWhole()) {
            out.println("  Only the first generated graphs were compared with train. `netloom verify` compares all.");
        }
        out.printf("%nRows%n");
        estimate.rows()
                .forEach((table, count) -> out.printf(
                        Locale.ROOT,
                        "  %-18s %,13d%s%n",
                        table.id(),
                        count,
                        table.order().isCounted() ? "" : table.hasGuessedRows() ? ", very roughly" : " or more"));
        if (!sweep.caches().isEmpty()) {
            out.printf("%nCaches%n");
            Caches.describe(sweep).lines().forEach(line -> out.println("  " + line));
        }
        out.printf(
                "%nRoughly %s of Parquet and %s on %s, without caches.%n",
                Roughly.size(estimate.bytes()), Roughly.duration(estimate.seconds(cores)), Words.count(cores, "core"));
        printCacheEstimates(out);
    }

    private void printCacheEstimates(PrintWriter out) {
        if (cacheEstimates.isEmpty()) {
            return;
        }
        out.printf(
                "The caches add roughly %s, and %s on one core, partly during the run:%n",
                Roughly.size((long) cacheEstimates.stream()
                        .mapToDouble(CacheEstimate::bytes)
                        .sum()),
                Roughly.duration(cacheEstimates.stream()
                        .mapToDouble(CacheEstimate::seconds)
                        .sum()));
        cacheEstimates.forEach(cache -> out.printf(
                Locale.ROOT,
                "  %-20s %,11d samples %8s %8s%s%n",
                cache.name(),
                cache.samples(),
                Roughly.size(cache.bytes()),
                Roughly.duration(cache.seconds()),
                cache.atMost() ? "   or less, by `where`" : ""));
    }

    private void printPolicies(PrintWriter out) {
        if (!sweep.policies().isEmpty()) {
            out.printf("%nPolicies%n");
            policyHashes().forEach((folder, sha256) -> out.printf("  %-18s sha256: %s%n", folder, sha256));
        }
    }

    private Map<String, String> policyHashes() {
        Map<String, String> byFolder = new LinkedHashMap<>();
        sweep.policies().forEach(policy -> byFolder.put(policy.folder(), policy.sha256()));
        return byFolder;
    }

    private void printLinks(PrintWriter out) {
        PacketNetwork packets = sweep.network().packets();
        if (packets == null || traffic.isEmpty()) {
            return;
        }
        DoubleSummaryStatistics rates = IntStream.range(0, plan.cells())
                .mapToObj(plan::episode)
                .flatMapToDouble(LinkRates::of)
                .summaryStatistics();
        out.printf("%nPacket engine%n");
        out.printf(
                "  %-18s %s ms, in steps of %s ms%n",
                "an episode", exact(packets.step() * sweep.steps() * 1e3), exact(packets.step() * 1e3));
        out.printf(
                "  %-18s %s Mbit/s%n",
                "link rates",
                DoubleStream.of(rates.getMin(), rates.getMax())
                        .distinct()
                        .mapToObj(rate -> exact(rate / 1e6))
                        .collect(Collectors.joining(" to ")));
        out.printf(
                Locale.ROOT,
                "  %-18s about %,d%n",
                "packets",
                new BigDecimal(traffic.get().packets(), new MathContext(2)).toBigInteger());
    }

    private static String exact(double value) {
        return new BigDecimal(value, new MathContext(9)).stripTrailingZeros().toPlainString();
    }

    private String sharing(String split) {
        List<String> shared = leakage.sharedWithTrain(split);
        return shared.isEmpty() ? "" : "   shares graphs with train: " + listed(shared);
    }

    private Stream<String> otherSplits() {
        return plan.splits().stream().filter(split -> !split.equals("train"));
    }

    private long stepEvents() {
        return (long) plan.episodes() * sweep.routers().size() * sweep.steps();
    }

    private List<String> values(String factor) {
        return IntStream.range(0, plan.cells())
                .mapToObj(id -> plan.cell(id).value(factor))
                .distinct()
                .toList();
    }

    private static String listed(List<String> values) {
        String shown = values.stream().limit(MOST_VALUES_SHOWN).collect(Collectors.joining(", "));
        return values.size() > MOST_VALUES_SHOWN
                ? shown + " and " + (values.size() - MOST_VALUES_SHOWN) + " more"
                : shown;
    }
}
