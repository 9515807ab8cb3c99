package io.netloom.sweep;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.packet.PacketLimits;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Upper bounds, in bytes, on the Avro events whose size grows with the sweep. The other kinds are cut into pieces. */
final class EventSizes {
    /** Names, counters, array headers and record headers. */
    private static final int FIXED = 2048;

    private static final int INT16 = 3;
    private static final int INT32 = 5;

    /** What a link sends in a step. */
    private static final int BITS = 9;

    private static final int NODE_ID = 2;

    private EventSizes() {}

    static long step(EpisodeOutline cell) {
        EpisodeSize size = cell.size();
        long field = cell.hasField() ? (long) Float.BYTES * size.trackedFlows() * size.nodes() : 0;
        return FIXED
                + (isOfPackets(cell)
                        ? 2L * INT32 * size.nodes() + 2L * (3 * INT32 + BITS) * size.edges()
                        : 2L * INT16 * size.nodes() + 2L * capacityBytes(cell.spec()) * size.edges())
                + (2L + 6 * INT32 + Float.BYTES) * size.trackedFlows()
                + (cell.spec().transfers().isPresent() ? ((long) INT32 + BITS + Float.BYTES) * size.trackedFlows() : 0)
                + field;
    }

    /** Also bounds the job, which holds at most the same graph and a weight where the head has three rates. */
    static long head(EpisodeOutline cell) {
        EpisodeSize size = cell.size();
        return FIXED
                + (2L * NODE_ID + capacityBytes(cell.spec()) + INT16) * size.edges()
                + (1L + 2 * Float.BYTES) * size.nodes()
                + (2L * NODE_ID + 3 * Float.BYTES) * size.flows()
                + 2L * INT16 * SweepLimits.LISTED
                + (long) Double.BYTES * cell.spec().experimentOrNone().values()
                + cell.spec()
                        .transfers()
                        .map(traffic -> 2L * Double.BYTES * traffic.sizes().bytes().length)
                        .orElse(0L)
                + (isOfPackets(cell) ? packetColumns(cell) : 0);
    }

    private static boolean isOfPackets(EpisodeOutline cell) {
        return cell.spec().network().packets() != null;
    }

    private static long packetColumns(EpisodeOutline cell) {
        int queues = PacketLimits.ports(cell.spec()).stream()
                .mapToInt(PortKind::queues)
                .max()
                .orElseThrow();
        long link = 2L * Double.BYTES + 2 + INT32 + (Float.BYTES + INT32 + 1L) * queues;
        return 2 * link * cell.size().edges()
                + (long) INT32 * cell.size().nodes()
                + (2 + 3L * Float.BYTES) * cell.size().flows();
    }

    /** Of a sweep in one event, as the first release sent it. Which datasets have format 1 depends on it. */
    static long submission(SweepSpec spec) {
        long bytes = FIXED + utf8(spec.config());
        for (FileTopology file : spec.topologies()) {
            FixedGraph graph = file.graph();
            bytes += utf8(file.level()) + utf8(file.file()) + utf8(file.sha256()) + 10 * (INT32 + 1);
            bytes += file.nodeNames().stream().mapToLong(EventSizes::utf8).sum() + 2L * Float.BYTES * graph.nodes();
            bytes += (2L * NODE_ID + 2 * INT16) * graph.edgeU().length;
            bytes += (2L * NODE_ID + Double.BYTES) * graph.demandWeight().length;
        }
        return bytes;
    }

    private static int capacityBytes(EpisodeSpec cell) {
        boolean small = cell.topology().graph() == null
                && Arrays.stream(cell.network().capacities()).allMatch(c -> c < 64);
        return small ? 1 : INT16;
    }

    private static long utf8(String text) {
        return (long) INT16 + text.getBytes(StandardCharsets.UTF_8).length;
    }
}
