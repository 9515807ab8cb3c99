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

    /** The packets that a table has counted so far under some keys. */
    PacketAccount account(Object... tableAndKeys) {
        return accounts.computeIfAbsent(List.of(tableAndKeys), unused -> new PacketAccount());
    }

    /** Empty if the table has no row with these keys, or the dataset has no such table. */
    Optional<PacketAccount> counted(Object... tableAndKeys) {
        return Optional.ofNullable(accounts.get(List.of(tableAndKeys)));
    }
}
