package io.netloom.model.table;

import io.netloom.model.catalogue.EpisodeOutline;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the checks of one episode share. Tables by step are read before the summaries, and those by flow before the
 * rest, so a summary can be held against what its telemetry adds up to.
 */
public final class EpisodeAudit {
    private final EpisodeOutline outline;
    private final StoredRow head;
    private final Map<List<Object>, PacketAccount> accounts = new HashMap<>();

    private final Map<String, double[]> headLists = new HashMap<>();
    private final Map<List<Object>, long[]> sums = new HashMap<>();

    public EpisodeAudit(EpisodeOutline outline, StoredRow head) {
        this.outline = outline;
        this.head = head;
    }

    public EpisodeOutline outline() {
        return outline;
    }

    /** The episode's row of {@code episodes}. */
    public StoredRow head() {
        return head;
    }

    /** A column of {@link #head()}, which must not be written to. */
    public double[] headValues(String column) {
        return headLists.computeIfAbsent(column, head::getDoubles);
    }

    /** The values that a key takes after {@code previous}, which is that of the key before it. */
    public List<?> values(RowOrder order, ColumnSpec key, Object previous) {
        return key.equals(ColumnSpec.QUEUE)
                ? RowOrder.multiples(1, (int) headValues("link_queues")[(Integer) previous])
                : order.values(key, outline);
    }

    /** Sums that the checks of one table keep for those of another, under a name of their choice. They start at 0. */
    public long[] sums(int length, Object... name) {
        return sums.computeIfAbsent(List.of(name), unused -> new long[length]);
    }

    /** The packets that a table has counted so far under some keys. */
    PacketAccount account(Object... tableAndKeys) {
        return accounts.computeIfAbsent(List.of(tableAndKeys), unused -> new PacketAccount());
    }

    /** Empty if the table has no row with these keys, or the dataset has no such table. */
    Optional<PacketAccount> counted(Object... tableAndKeys) {
        return Optional.ofNullable(accounts.get(List.of(tableAndKeys)));
    }
}
