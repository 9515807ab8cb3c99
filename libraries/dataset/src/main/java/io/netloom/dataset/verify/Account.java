package io.netloom.dataset.verify;

import io.netloom.dataset.parquet.RowCursor;

/** The packets of the network, or of one flow, added up row by row. Each was delivered, dropped, or is on its way. */
final class Account {
    private long offered;
    private long delivered;
    private long dropped;

    /** Adds a row of telemetry. */
    void addStep(CheckedTable table) {
        RowCursor row = table.row;
        int refused = row.getInt("offered") - row.getInt("admitted");
        table.require(
                refused >= 0 && refused <= row.getInt("dropped"), "packets that were not admitted are not dropped");
        add(row);
        conserved(table, offered - delivered - dropped, (long) row.getInt("queued") + row.getInt("in_transit"));
    }

    /** Adds a row of a summary. */
    void addSummary(CheckedTable table) {
        RowCursor row = table.row;
        add(row);
        conserved(
                table,
                (long) row.getInt("offered") - row.getInt("delivered") - row.getInt("dropped"),
                row.getInt("in_flight"));
    }

    /** Checks that the summary row has these totals, which come from the table {@code source}. */
    void matches(CheckedTable summary, String source) {
        summary.requireEqual("offered", offered, source + " adds up to");
        summary.requireEqual("delivered", delivered, source + " adds up to");
        summary.requireEqual("dropped", dropped, source + " adds up to");
    }

    private void add(RowCursor row) {
        offered += row.getInt("offered");
        delivered += row.getInt("delivered");
        dropped += row.getInt("dropped");
    }

    private static void conserved(CheckedTable table, long unaccounted, long inNetwork) {
        if (unaccounted != inNetwork) {
            throw table.broken("packets are not conserved: " + unaccounted + " were offered and neither delivered nor"
                    + " dropped, but the network holds " + inNetwork);
        }
    }
}
