package io.netloom.model.table;

import static io.netloom.model.table.TableNames.FLOW_SUMMARY;
import static io.netloom.model.table.TableNames.FLOW_TELEMETRY;
import static io.netloom.model.table.TableNames.NETWORK_TELEMETRY;

import java.util.List;

/** The checks that every packet was delivered, was dropped, or is on its way: one for each table that counts packets. */
public final class Conservation {
    private Conservation() {}

    public static void ofNetworkStep(StoredRow row, EpisodeAudit episode) {
        step(row, episode, episode.account(NETWORK_TELEMETRY, row.getString("router")));
    }

    public static void ofFlowStep(StoredRow row, EpisodeAudit episode) {
        step(row, episode, episode.account(FLOW_TELEMETRY, row.getString("router"), row.getInt("flow")));
    }

    public static void ofFlowSummary(StoredRow row, EpisodeAudit episode) {
        PacketAccount flows = episode.account(FLOW_SUMMARY, row.getString("router"));
        flows.inherit(inherited(row, episode));
        flows.add(row);
        episode.counted(FLOW_TELEMETRY, row.getString("router"), row.getInt("flow"))
                .ifPresent(tracked -> tracked.matches(row, FLOW_TELEMETRY));
    }

    public static void ofRouterSummary(StoredRow row, EpisodeAudit episode) {
        inherited(row, episode);
        for (String table : List.of(NETWORK_TELEMETRY, FLOW_SUMMARY)) {
            episode.counted(table, row.getString("router")).ifPresent(all -> all.matches(row, table));
        }
    }

    /** Checks that a list's values add up to another column. */
    public static RowCheck sum(String list, String total) {
        return (row, episode) -> {
            long sum = 0;
            for (int value : row.getInts(list)) {
                sum += value;
            }
            row.requireEqual(total, sum, list + " adds up to");
        };
    }

    private static void step(StoredRow row, EpisodeAudit episode, PacketAccount account) {
        if (row.getInt("step") == episode.outline().spec().firstCounted()) {
            account.restart();
        }
        int refused = row.getInt("offered") - row.getInt("admitted");
        if (refused < 0 || refused > row.getInt("dropped")) {
            throw row.broken("packets that were not admitted are not dropped");
        }
        account.add(row);
        conserved(row, account, (long) row.getInt("queued") + row.getInt("in_transit"));
    }

    /** The packets that a summary implies were in flight when the warm-up ended. With no warm-up, there are none. */
    private static long inherited(StoredRow row, EpisodeAudit episode) {
        var account = new PacketAccount();
        account.add(row);
        long inherited = row.getLong("in_flight") - account.open();
        if (inherited < 0 || episode.outline().spec().firstCounted() == 0) {
            conserved(row, account, row.getLong("in_flight"));
        }
        return inherited;
    }

    private static void conserved(StoredRow row, PacketAccount account, long inNetwork) {
        if (account.open() != inNetwork) {
            throw row.broken("packets are not conserved: " + account.open() + " were offered and neither delivered nor"
                    + " dropped, but the network holds " + inNetwork);
        }
    }
}
