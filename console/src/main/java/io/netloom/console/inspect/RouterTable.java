package io.netloom.console.inspect;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.compare.Comparison;
import io.netloom.dataset.compare.MeanEstimate;
import io.netloom.dataset.compare.Metric;
import io.netloom.dataset.compare.Slowdowns;
import io.netloom.model.table.ColumnUnit;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints the routers side by side. */
public final class RouterTable {
    private static final List<Metric> PAIRED = List.of(Metric.LOSS_RATIO, Metric.MEAN_DELAY);

    private RouterTable() {}

    /** Means over all committed episodes. */
    public static void print(Dataset dataset, PrintWriter out) {
        print(Comparison.of(dataset, null, null), out);
    }

    static void print(Comparison comparison, PrintWriter out) {
        if (comparison.rows().isEmpty()) {
            out.println("No episode is committed yet, so there are no routers to compare.");
        } else {
            printMeans(comparison, out);
            out.println();
            printRoutes(comparison, out);
        }
        if (!comparison.slowdowns().isEmpty()) {
            out.println();
            printSlowdowns(comparison, out);
        }
        if (comparison.rows().stream().anyMatch(row -> !row.differences().isEmpty())) {
            out.println();
            printDifferences(comparison, out);
        }
        out.flush();
    }

    private static void printMeans(Comparison comparison, PrintWriter out) {
        boolean real = comparison.delayUnit() == ColumnUnit.SECONDS;
        out.println("Means over episodes (delays in " + (real ? "ms" : comparison.delayUnit())
                + ", of delivered packets):");
        Set<Metric> metrics = comparison.rows().get(0).means().keySet();
        TextTable table = table(
                comparison,
                Stream.concat(Stream.of("episodes"), metrics.stream().map(RouterTable::heading))
                        .toArray(String[]::new));
        for (Comparison.RouterResult row : comparison.rows()) {
            List<String> cells = names(comparison, row);
            cells.add(Integer.toString(row.episodes()));
            for (Metric metric : metrics) {
                cells.add(figure("", comparison, metric, row.mean(metric).mean()));
            }
            table.add(cells);
        }
        table.print(out);
    }

    /** A router that asks a link for more than it carries must lose packets, however good it is otherwise. */
    private static void printRoutes(Comparison comparison, PrintWriter out) {
        out.println(
                "What each router asks of its busiest link, in the mean and with no failure (above 100%, packets must be lost):");
        TextTable table = table(comparison, "asks %", "episodes", "paths a flow");
        for (Comparison.RouterResult row : comparison.rows()) {
            MeanEstimate asked = row.busiestLink();
            List<String> cells = names(comparison, row);
            cells.addAll(
                    asked == null
                            ? List.of("adapts", "-")
                            : List.of(decimal("", 0, 100 * asked.mean()), Long.toString(asked.n())));
            cells.add(row.usesSeveralPaths() ? "several" : "one");
            table.add(cells);
        }
        table.print(out);
    }

    private static void printSlowdowns(Comparison comparison, PrintWriter out) {
        out.println("Slowdown of the transfers that finished (their time over that alone on the idle network):");
        List<String> heading = names(comparison, comparison.by(), comparison.paired(), "router");
        heading.addAll(List.of("size", "transfers", "unfinished %", "median", "p99"));
        var table = new TextTable(heading.indexOf("transfers"), heading);
        for (Slowdowns.SizeResult row : comparison.slowdowns()) {
            List<String> cells = names(comparison, row.level(), row.pairedLevel(), row.router());
            cells.addAll(List.of(
                    row.size(),
                    String.format(Locale.ROOT, "%,d", row.transfers()),
                    decimal("", 2, 100 * row.unfinished()),
                    decimal("", 2, row.median()),
                    decimal("", 2, row.p99())));
            table.add(cells);
        }
        table.print(out);
    }

    private static void printDifferences(Comparison comparison, PrintWriter out) {
        out.println((comparison.paired() == null
                        ? "Each router minus " + comparison.baseline() + " in the same episode"
                        : "Each episode minus its twin with " + comparison.paired() + " " + comparison.baseline()
                                + ", under the same router")
                + ", with 95% t intervals:");
        TextTable table = table(comparison, "loss %", "interval", "n", "mean delay", "interval", "n");
        for (Comparison.RouterResult row : comparison.rows()) {
            List<String> cells = names(comparison, row);
            row.differences().forEach((metric, paired) -> {
                if (PAIRED.contains(metric)) {
                    cells.addAll(List.of(
                            figure("+", comparison, metric, paired.mean()),
                            interval(comparison, metric, paired),
                            Long.toString(paired.n())));
                }
            });
            if (!row.differences().isEmpty()) {
                table.add(cells);
            }
        }
        table.print(out);
    }

    private static TextTable table(Comparison comparison, String... figures) {
        List<String> heading = names(comparison, comparison.by(), comparison.paired(), "router");
        heading.addAll(List.of(figures));
        return new TextTable(heading.size() - figures.length, heading);
    }

    private static List<String> names(Comparison comparison, Comparison.RouterResult row) {
        return names(comparison, row.level(), row.pairedLevel(), row.router());
    }

    private static List<String> names(
            Comparison comparison, @Nullable String level, @Nullable String pairedLevel, String router) {
        List<String> names = new ArrayList<>();
        if (comparison.by() != null) {
            names.add(String.valueOf(level));
        }
        if (comparison.paired() != null && !comparison.paired().equals(comparison.by())) {
            names.add(String.valueOf(pairedLevel));
        }
        names.add(router);
        return names;
    }

    private static String interval(Comparison comparison, Metric metric, MeanEstimate paired) {
        return paired.n() < 2
                ? "-"
                : "[" + figure("+", comparison, metric, paired.low()) + ", "
                        + figure("+", comparison, metric, paired.high()) + "]";
    }

    private static String heading(Metric metric) {
        return switch (metric) {
            case LOSS_RATIO -> "loss %";
            case MEAN_DELAY -> "mean delay";
            case P99_DELAY -> "p99 delay";
            case LINK_UTILISATION -> "utilisation %";
            case THROUGHPUT -> "Mbit/s";
        };
    }

    private static String figure(String sign, Comparison comparison, Metric metric, double value) {
        boolean real = comparison.delayUnit() == ColumnUnit.SECONDS;
        return switch (metric) {
            case LOSS_RATIO, LINK_UTILISATION -> decimal(sign, 2, 100 * value);
            case MEAN_DELAY, P99_DELAY -> real ? decimal(sign, 3, 1e3 * value) : decimal(sign, 2, value);
            case THROUGHPUT -> decimal(sign, 2, value / 1e6);
        };
    }

    private static String decimal(String sign, int digits, double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%" + sign + "." + digits + "f", value);
    }
}
