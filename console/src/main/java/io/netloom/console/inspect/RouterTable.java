package io.netloom.console.inspect;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.compare.Comparison;
import io.netloom.dataset.compare.MeanEstimate;
import io.netloom.dataset.compare.Metric;
import io.netloom.model.table.ColumnUnit;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints the routers side by side. */
public final class RouterTable {
    private static final List<Metric> PAIRED = List.of(Metric.LOSS_RATIO, Metric.MEAN_DELAY);

    private RouterTable() {}

    /** Means over all committed episodes. */
    public static void print(Dataset dataset, PrintWriter out) {
        print(dataset, Comparison.of(dataset, null, null), out);
    }

    static void print(Dataset dataset, Comparison comparison, PrintWriter out) {
        if (comparison.rows().isEmpty()) {
            out.println("No episode is committed yet, so there are no routers to compare.");
        } else {
            printMeans(comparison, Metric.MEAN_DELAY.unitIn(dataset), out);
        }
        if (comparison.rows().stream().anyMatch(row -> !row.differences().isEmpty())) {
            out.println();
            printDifferences(comparison, out);
        }
        out.flush();
    }

    private static void printMeans(Comparison comparison, ColumnUnit delays, PrintWriter out) {
        out.println("Means over episodes (delays in " + delays + ", of delivered packets):");
        TextTable table = table(comparison, "episodes", "loss %", "mean delay", "p99 delay", "utilisation %");
        for (Comparison.RouterResult row : comparison.rows()) {
            List<String> cells = names(comparison, row.level(), row.router());
            cells.add(Integer.toString(row.episodes()));
            for (Metric metric : Metric.values()) {
                cells.add(figure("%.2f", metric, row.mean(metric).mean()));
            }
            table.add(cells);
        }
        table.print(out);
    }

    private static void printDifferences(Comparison comparison, PrintWriter out) {
        out.println("Each router minus " + comparison.baseline() + " in the same episode, with 95% t intervals:");
        TextTable table = table(comparison, "loss %", "interval", "n", "mean delay", "interval", "n");
        for (Comparison.RouterResult row : comparison.rows()) {
            List<String> cells = names(comparison, row.level(), row.router());
            row.differences().forEach((metric, paired) -> {
                if (PAIRED.contains(metric)) {
                    cells.addAll(List.of(
                            figure("%+.2f", metric, paired.mean()),
                            interval(metric, paired),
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
        List<String> heading = names(comparison, String.valueOf(comparison.by()), "router");
        heading.addAll(List.of(figures));
        return new TextTable(heading.size() - figures.length, heading);
    }

    private static List<String> names(Comparison comparison, String level, String router) {
        return new ArrayList<>(comparison.by() == null ? List.of(router) : List.of(level, router));
    }

    private static String interval(Metric metric, MeanEstimate paired) {
        return paired.n() < 2
                ? "-"
                : "[" + figure("%+.2f", metric, paired.low()) + ", " + figure("%+.2f", metric, paired.high()) + "]";
    }

    private static String figure(String format, Metric metric, double value) {
        boolean share = metric == Metric.LOSS_RATIO || metric == Metric.LINK_UTILISATION;
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, format, share ? 100 * value : value);
    }
}
