import io.netloom.model.packet.PacketEngine;
import io.netloom.schemas.telemetry.EndedTransfers;
import io.netloom.schemas.telemetry.LinkSummaries;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.SweepFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code TransfersAlone SWEEP...} simulates sweeps on one thread, and prints what ns3_tcp.cc prints. */
public final class TransfersAlone {
    private final List<Float> slowdowns = new ArrayList<>();
    private long hops;
    private long transfers;
    private long deliveredBytes;
    private long retransmissions;
    private long dropped;
    private float queue;

    public static void main(String[] arguments) {
        for (String sweep : arguments) {
            var plan = SweepFile.read(Path.of(sweep)).plan();
            for (int episode = 0; episode < plan.episodes(); episode++) {
                var totals = new TransfersAlone();
                new PacketEngine().simulate("bench", plan.episode(episode), totals::count);
                totals.print();
            }
        }
    }

    private void count(Telemetry event) {
        if (event instanceof LinkSummaries links) {
            for (var row : links.queues()) {
                hops += row.sent();
                dropped += row.dropped();
                queue = Math.max(queue, row.meanOccupancy());
            }
        } else if (event instanceof EndedTransfers ended) {
            for (var row : ended.transfers()) {
                transfers++;
                retransmissions += row.retransmissions();
                deliveredBytes += row.deliveredBytes();
                if (!Float.isNaN(row.slowdown())) {
                    slowdowns.add(row.slowdown());
                }
            }
        }
    }

    private void print() {
        System.out.printf(
                "{\"hops\": %s, \"transfers\": %s, \"delivered_bytes\": %s, \"retransmissions\": %s,"
                        + " \"dropped\": %s, \"queue\": %s, \"slowdowns\": %s}%n",
                hops, transfers, deliveredBytes, retransmissions, dropped, queue, slowdowns);
    }
}
