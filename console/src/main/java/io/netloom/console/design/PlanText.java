package io.netloom.console.design;

import io.netloom.console.terminal.Roughly;
import io.netloom.mlready.Caches;
import io.netloom.mlready.estimate.CacheEstimate;
import io.netloom.model.load.LinkRates;
import io.netloom.schemas.spec.PacketNetwork;
import io.netloom.sweep.Cell;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.Words;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A {@link PlanReport} for people. */
final class PlanText {
    private static final int MOST_VALUES_SHOWN = 30;

    private final PlanReport report;
    private final Sweep sweep;
    private final Plan plan;

    PlanText(PlanReport report) {
        this.report = report;
        sweep = report.sweep();
        plan = sweep.plan();
    }

    void print(PrintWriter out) {
        out.printf(
                "%s: %s, %s, %s, %s%n",
                sweep.name(),
                Words.count(plan.cells(), "cell"),
                Words.count(plan.episodes(), "episode"),
                Words.count(plan.shards(), "shard"),
                Words.count(report.stepEvents(), "step event"));
        out.printf("%nDesign%n");
        Cell.FACTORS.forEach(factor -> out.printf("  %-18s %s%n", factor, listed(report.values(factor))));
        out.printf("  %-18s %s%n", "routers", listed(sweep.routers()));
        printPolicies(out);
        printLinks(out);
        out.printf("%nEpisodes by split%n");
        plan.episodesBySplit()
                .forEach((split, count) -> out.printf(Locale.ROOT, "  %-18s %,13d%s%n", split, count, sharing(split)));
        if (!report.graphs().isWhole()) {
            out.println("  Only the first generated graphs were compared with train. `netloom verify` compares all.");
        }
        out.printf("%nRows%n");
        report.estimate()
                .rows()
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
                Roughly.size(report.estimate().bytes()),
                Roughly.duration(report.estimate().seconds(report.cores())),
                Words.count(report.cores(), "core"));
        printCacheEstimates(out);
    }

    private void printCacheEstimates(PrintWriter out) {
        if (report.cacheEstimates().isEmpty()) {
            return;
        }
        out.printf(
                "The caches add roughly %s, and %s on one core, partly during the run:%n",
                Roughly.size((long) report.cacheEstimates().stream()
                        .mapToDouble(CacheEstimate::bytes)
                        .sum()),
                Roughly.duration(report.cacheEstimates().stream()
                        .mapToDouble(CacheEstimate::seconds)
                        .sum()));
        report.cacheEstimates()
                .forEach(cache -> out.printf(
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
            report.policyHashes().forEach((folder, sha256) -> out.printf("  %-18s sha256: %s%n", folder, sha256));
        }
    }

    private void printLinks(PrintWriter out) {
        PacketNetwork packets = sweep.network().packets();
        if (packets == null || report.traffic().isEmpty()) {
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
                new BigDecimal(report.traffic().get().packets(), new MathContext(2)).toBigInteger());
    }

    private static String exact(double value) {
        return new BigDecimal(value, new MathContext(9)).stripTrailingZeros().toPlainString();
    }

    private String sharing(String split) {
        List<String> shared = report.leakage().sharedWithTrain(split);
        return shared.isEmpty() ? "" : "   shares graphs with train: " + listed(shared);
    }

    private static String listed(List<String> values) {
        String shown = values.stream().limit(MOST_VALUES_SHOWN).collect(Collectors.joining(", "));
        return values.size() > MOST_VALUES_SHOWN
                ? shown + " and " + (values.size() - MOST_VALUES_SHOWN) + " more"
                : shown;
    }
}
