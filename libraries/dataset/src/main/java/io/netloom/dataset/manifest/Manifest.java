package io.netloom.dataset.manifest;

import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.Sha256;
import io.netloom.sweep.Cell;
import io.netloom.sweep.Plan;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What follows from a sweep and its commits. {@code manifest.json} adds the config, a time and versions.
 *
 * @param coverage for each factor and {@code split}, the episodes present by value, in the sweep's order
 * @param tables by table name, in the claim's order
 * @param fingerprint the SHA-256 of all parts' hashes in path order, each in hexadecimal and on a line of its own
 */
public record Manifest(
        DesignCounts design,
        Map<String, Map<String, Integer>> coverage,
        Map<String, TableTotals> tables,
        boolean complete,
        String fingerprint) {

    public record DesignCounts(
            int cells, int episodesPlanned, int episodesPresent, int episodesPerCellMin, int episodesPerCellMax) {}

    public record TableTotals(int files, long rows, long bytes) {}

    /** {@code commits} are in shard order. */
    public static Manifest of(Claim claim, List<Commit> commits) {
        Plan plan = claim.sweep().plan();
        int[] byCell = new int[plan.cells()];
        Map<String, Integer> bySplit = new LinkedHashMap<>();
        plan.splits().forEach(split -> bySplit.put(split, 0));
        for (Commit commit : commits) {
            for (int id : commit.episodes().toArray()) {
                byCell[id % byCell.length]++;
                bySplit.merge(plan.episode(id).split(), 1, Integer::sum);
            }
        }
        Map<String, Map<String, Integer>> coverage = new LinkedHashMap<>();
        for (String factor : Cell.FACTORS) {
            Map<String, Integer> byValue = new LinkedHashMap<>();
            for (int cell = 0; cell < byCell.length; cell++) {
                byValue.merge(plan.cell(cell).value(factor), byCell[cell], Integer::sum);
            }
            coverage.put(factor, byValue);
        }
        coverage.put("split", bySplit);
        coverage.values().forEach(counts -> counts.values().removeIf(count -> count == 0));
        var perCell = Arrays.stream(byCell).summaryStatistics();
        DesignCounts design = new DesignCounts(
                plan.cells(), plan.episodes(), (int) perCell.getSum(), perCell.getMin(), perCell.getMax());
        List<String> tables = claim.tableIds();
        return new Manifest(
                design,
                coverage,
                totals(tables, commits),
                commits.size() == plan.shards(),
                fingerprint(tables, commits));
    }

    public TableTotals totals(String table) {
        return Objects.requireNonNull(tables.get(table), table);
    }

    private static Map<String, TableTotals> totals(List<String> tables, List<Commit> commits) {
        Map<String, TableTotals> totals = new LinkedHashMap<>();
        for (String table : tables) {
            long rows = 0;
            long bytes = 0;
            for (Commit commit : commits) {
                Commit.Part part = commit.part(table);
                rows += part.rows();
                bytes += part.bytes();
            }
            totals.put(table, new TableTotals(commits.size(), rows, bytes));
        }
        return totals;
    }

    private static String fingerprint(List<String> tables, List<Commit> commits) {
        MessageDigest digest = Sha256.start();
        for (String table : tables.stream().sorted().toList()) {
            for (Commit commit : commits) {
                digest.update((commit.part(table).sha256() + "\n").getBytes(StandardCharsets.US_ASCII));
            }
        }
        return Sha256.finish(digest);
    }
}
