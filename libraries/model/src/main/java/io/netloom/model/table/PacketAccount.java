package io.netloom.model.table;

/** The packets of the network, or of one flow, added up row by row. */
final class PacketAccount {
    private long offered;
    private long delivered;
    private long dropped;

    void add(StoredRow row) {
        offered += row.getInt("offered");
        delivered += row.getInt("delivered");
        dropped += row.getInt("dropped");
    }

    /** Those that were neither delivered nor dropped. */
    long open() {
        return offered - delivered - dropped;
    }

    /** Checks that the summary has these totals, which come from the table {@code source}. */
    void matches(StoredRow summary, String source) {
        summary.requireEqual("offered", offered, source + " adds up to");
        summary.requireEqual("delivered", delivered, source + " adds up to");
        summary.requireEqual("dropped", dropped, source + " adds up to");
    }
}
