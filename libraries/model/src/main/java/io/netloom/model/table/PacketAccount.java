package io.netloom.model.table;

/** The packets of the network, or of one flow, added up row by row. */
final class PacketAccount {
    private long offered;
    private long delivered;
    private long dropped;

    /** The packets that were in flight when the sums began. */
    private long inherited;

    /** Ends the warm-up. */
    void restart() {
        inherited = open();
        offered = 0;
        delivered = 0;
        dropped = 0;
    }

    void add(StoredRow row) {
        offered += row.getLong("offered");
        delivered += row.getLong("delivered");
        dropped += row.getLong("dropped");
    }

    void inherit(long packets) {
        inherited += packets;
    }

    /** Those that were neither delivered nor dropped. */
    long open() {
        return inherited + offered - delivered - dropped;
    }

    /** Checks that the summary has these totals, which come from the table {@code source}. */
    void matches(StoredRow summary, String source) {
        summary.requireEqual("offered", offered, source + " adds up to");
        summary.requireEqual("delivered", delivered, source + " adds up to");
        summary.requireEqual("dropped", dropped, source + " adds up to");
        summary.requireEqual("in_flight", open(), source + " leaves");
    }
}
