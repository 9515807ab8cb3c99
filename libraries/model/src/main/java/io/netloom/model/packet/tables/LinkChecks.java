package io.netloom.model.packet.tables;

import io.netloom.model.table.EpisodeAudit;
import io.netloom.model.table.StoredRow;
import io.netloom.model.table.TableNames;
import java.util.List;

/** What {@code verify} checks of the links: none is faster than its rate, and each summary adds up its link's steps. */
final class LinkChecks {
    /** The columns of {@code link_telemetry}, less their direction, and those of {@code link_summary} that add them up. */
    private static final List<String> BY_STEP = List.of("load", "bits", "dropped");

    private static final List<String> SUMMED = List.of("sent", "sent_bits", "dropped");

    private static final List<String> DIRECTIONS = List.of("_uv", "_vu");

    /** A step's bits are the difference of two whole numbers, each of which is rounded. */
    private static final double ROUNDING_BITS = 2;

    private LinkChecks() {}

    static void ofStep(StoredRow row, EpisodeAudit episode) {
        double[] rate = episode.headValues("link_capacity");
        double seconds = episode.headValues("step_s")[0];
        boolean counted = row.getInt("step") >= episode.outline().spec().firstCounted();
        for (int direction = 0; direction < 2; direction++) {
            String column = "bits" + DIRECTIONS.get(direction);
            double[] bits = row.getDoubles(column);
            for (int edge = 0; edge < bits.length; edge++) {
                double possible = rate[2 * edge + direction] * seconds;
                if (bits[edge] < 0 || bits[edge] > possible + ROUNDING_BITS) {
                    throw row.broken(column + " is " + (long) bits[edge] + " on edge " + edge + ", which can send "
                            + (long) possible + " in a step");
                }
            }
            for (int kind = 0; counted && kind < BY_STEP.size(); kind++) {
                long[] sums = sums(row, episode, kind);
                double[] values = row.getDoubles(BY_STEP.get(kind) + DIRECTIONS.get(direction));
                for (int edge = 0; edge < values.length; edge++) {
                    sums[2 * edge + direction] += (long) values[edge];
                }
            }
        }
    }

    /** Each of a link's queues takes its part of the sums, and the last must find its own left. */
    static void ofSummary(StoredRow row, EpisodeAudit episode) {
        int link = row.getInt("link");
        boolean last = row.getInt("queue") == episode.headValues("link_queues")[link] - 1;
        for (int kind = 0; kind < SUMMED.size(); kind++) {
            long[] sums = sums(row, episode, kind);
            if (last) {
                row.requireEqual(SUMMED.get(kind), sums[link], TableNames.LINK_TELEMETRY + " leaves this queue");
            }
            sums[link] -= row.getLong(SUMMED.get(kind));
        }
    }

    private static long[] sums(StoredRow row, EpisodeAudit episode, int kind) {
        return episode.sums(
                2 * episode.outline().size().edges(), TableNames.LINK_TELEMETRY, row.getString("router"), kind);
    }
}
