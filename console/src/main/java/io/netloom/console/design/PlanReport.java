package io.netloom.console.design;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.mlready.Caches;
import io.netloom.mlready.definition.Presets;
import io.netloom.model.packet.LinkRates;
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
import java.util.List;
import java.util.Locale;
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
    private final int cores = Runtime.getRuntime().availableProcessors();

    PlanReport(Sweep sweep, long retainedBytes) {
        Caches.check(sweep);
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
                        table.order().isCounted() ? "" : " or more"));
        if (!sweep.caches().isEmpty()) {
            out.printf("%nCaches%n");
            Caches.describe(sweep).lines().forEach(line -> out.println("  " + line));
        }
        out.printf(
                "%nRoughly %s of Parquet and %s on %s, without caches.%n",
                size(estimate.bytes()), duration(estimate.seconds(cores)), Words.count(cores, "core"));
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

    private static String size(long bytes) {
        List<String> units = List.of("kB", "MB", "GB", "TB", "PB", "EB");
        int unit = Math.max(0, (Long.toString(bytes).length() - 1) / 3 - 1);
        return rough(bytes / Math.pow(1000, unit + 1.0)) + " " + units.get(unit);
    }

    private static String duration(double seconds) {
        if (seconds < 100) {
            return rough(seconds) + " s";
        }
        return seconds < 6000 ? rough(seconds / 60) + " min" : rough(seconds / 3600) + " h";
    }

    private static String rough(double value) {
        return new BigDecimal(value, new MathContext(2)).toPlainString();
    }
}
