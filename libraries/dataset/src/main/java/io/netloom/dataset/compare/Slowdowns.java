package io.netloom.dataset.compare;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.Commit;
import io.netloom.model.packet.accounts.DelaySketch;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.EndedTransfers;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pools the transfers that start after the warm-up, by group, router and size. Endless ones have no slowdown, and are left out. */
public final class Slowdowns {
    /** The largest size of each class but the last, in bytes. */
    private static final long[] BOUNDS = {10_000, 100_000, 1_000_000, 10_000_000};

    private static final List<String> CLASSES =
            List.of("up to 10 kB", "10 to 100 kB", "100 kB to 1 MB", "1 to 10 MB", "over 10 MB", "all");

    /**
     * The percentiles are of the transfers that finished, within 1%, and NaN if none did.
     *
     * @param level as in {@link Comparison.RouterResult}, and so is {@code pairedLevel}
     * @param size a class of sizes, in words, or {@code all}
     * @param unfinished the share of {@code transfers} that the episode's end found incomplete
     */
    public record SizeResult(
            String level,
            @Nullable String pairedLevel,
            String router,
            String size,
            long transfers,
            double unfinished,
            double median,
            double p99) {}

    private static final class Pool {
        /** Puts the commonest slowdown, 1, in the middle of its bucket, so that it comes back as 1. */
        private static final double CENTRING = 1 + 1 / 128.0;

        final DelaySketch slowdowns = new DelaySketch();
        final DoubleSummaryStatistics finished = new DoubleSummaryStatistics();
        long transfers;

        void add(double slowdown) {
            transfers++;
            if (!Double.isNaN(slowdown)) {
                slowdowns.add(CENTRING * slowdown);
                finished.accept(slowdown);
            }
        }

        double percentile(int percent) {
            return Math.max(finished.getMin(), Math.min(finished.getMax(), slowdowns.percentile(percent) / CENTRING));
        }
    }

    private final List<String> routers;

    /** By class and router. */
    private final Pool[][] pools;

    Slowdowns(List<String> routers) {
        this.routers = routers;
        pools = CLASSES.stream()
                .map(size -> Stream.generate(Pool::new).limit(routers.size()).toArray(Pool[]::new))
                .toArray(Pool[][]::new);
    }

    static void measure(Dataset dataset, List<Commit> commits, IntFunction<Slowdowns> groupOf) {
        if (dataset.tables().stream().noneMatch(table -> table.is(TableNames.TRANSFERS))) {
            return;
        }
        double firstSecond = dataset.sweep().warmupSeconds();
        for (Commit commit : commits) {
            List<Slowdowns> groups = commit.episodes().mapToObj(groupOf).toList();
            UnverifiedParts.read(dataset, TableNames.TRANSFERS, commit, rows -> {
                while (rows.next()) {
                    if (rows.getLong("bytes") != EndedTransfers.ENDLESS && rows.getDouble("start_s") >= firstSecond) {
                        groups.get(rows.getInt("episode_id") - commit.firstEpisode())
                                .add(rows.getString("router"), rows.getLong("bytes"), rows.getDouble("slowdown"));
                    }
                }
            });
        }
    }

    private void add(String router, long bytes, double slowdown) {
        int size = 0;
        while (size < BOUNDS.length && bytes > BOUNDS[size]) {
            size++;
        }
        int at = routers.indexOf(router);
        pools[size][at].add(slowdown);
        pools[CLASSES.size() - 1][at].add(slowdown);
    }

    /** By size and then router. A class with no transfer has no rows. */
    List<SizeResult> rows(String level, @Nullable String pairedLevel) {
        List<SizeResult> rows = new ArrayList<>();
        for (int size = 0; size < pools.length; size++) {
            for (int router = 0; router < routers.size(); router++) {
                Pool pool = pools[size][router];
                if (pool.transfers > 0) {
                    double unfinished = (double) (pool.transfers - pool.finished.getCount()) / (double) pool.transfers;
                    rows.add(new SizeResult(
                            level,
                            pairedLevel,
                            routers.get(router),
                            CLASSES.get(size),
                            pool.transfers,
                            unfinished,
                            pool.percentile(50),
                            pool.percentile(99)));
                }
            }
        }
        return rows;
    }
}
