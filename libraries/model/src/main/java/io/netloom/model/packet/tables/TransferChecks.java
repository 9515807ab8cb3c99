package io.netloom.model.packet.tables;

import io.netloom.model.random.SplitMix;
import io.netloom.model.table.EpisodeAudit;
import io.netloom.model.table.StoredRow;
import io.netloom.model.table.TableNames;
import java.util.Arrays;

/** What {@code verify} checks of transfers: a finished one is whole, none is missing or there twice, and all routers meet the same. */
final class TransferChecks {
    private TransferChecks() {}

    static void ofTransfer(StoredRow row, EpisodeAudit episode) {
        String router = row.getString("router");
        int flow = row.getInt("flow");
        int transfer = row.getInt("transfer");
        if (flow < 0
                || flow >= episode.outline().size().flows()
                || !episode.outline().spec().routers().contains(router)) {
            throw row.broken("the episode has no flow " + flow + " under " + router);
        }
        long bytes = row.getLong("bytes");
        boolean finished = !Double.isNaN(row.getDouble("completion_s"));
        if (finished != (row.getLong("delivered_bytes") == bytes)) {
            throw row.broken(
                    "transfer " + transfer + " of flow " + flow + " has delivered " + row.getLong("delivered_bytes")
                            + " of " + bytes + " bytes, and is " + (finished ? "" : "not ") + "finished");
        }
        long[] counts = byFlow(episode, router, "count");
        // The rows have no order, so sums of hashes tell whether their numbers are 0, 1, 2 and so on.
        byFlow(episode, router, "strays")[flow] += SplitMix.mix(transfer + 1L) - SplitMix.mix(++counts[flow]);
        byFlow(episode, router, "offers")[flow] +=
                SplitMix.mix(SplitMix.mix(bytes + transfer) + Double.doubleToLongBits(row.getDouble("start_s")));
    }

    /** Of a row of {@code router_summary}. */
    static void ofRouter(StoredRow row, EpisodeAudit episode) {
        if (episode.outline().spec().transfers().isEmpty()) {
            return;
        }
        String router = row.getString("router");
        String first = episode.outline().spec().routers().get(0);
        long[] strays = byFlow(episode, router, "strays");
        for (int flow = 0; flow < strays.length; flow++) {
            if (strays[flow] != 0) {
                throw row.broken("a transfer of flow " + flow + " is missing from " + TableNames.TRANSFERS
                        + ", or is there twice");
            }
        }
        int flow = Arrays.mismatch(byFlow(episode, router, "offers"), byFlow(episode, first, "offers"));
        if (flow >= 0) {
            throw row.broken("flow " + flow + " has other transfers than under " + first);
        }
    }

    private static long[] byFlow(EpisodeAudit episode, String router, String what) {
        return episode.sums((int) episode.outline().size().flows(), TableNames.TRANSFERS, router, what);
    }
}
