import io.netloom.model.packet.PacketEngine;
import io.netloom.schemas.telemetry.LinkSummaries;
import io.netloom.schemas.telemetry.PacketFlowSummaries;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.SweepFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code PacketsAlone SWEEP} simulates a sweep on one thread, and prints what ns3_replay.cc prints. */
public final class PacketsAlone {
    private final List<Float> delays = new ArrayList<>();
    private long hops;
    private long offered;
    private long delivered;
    private long dropped;

    public static void main(String[] arguments) {
        var plan = SweepFile.read(Path.of(arguments[0])).plan();
        var totals = new PacketsAlone();
        for (int episode = 0; episode < plan.episodes(); episode++) {
            new PacketEngine().simulate("bench", plan.episode(episode), totals::count);
        }
        System.out.printf(
                "{\"hops\": %s, \"offered\": %s, \"delivered\": %s, \"dropped\": %s, \"delays\": %s}%n",
                totals.hops, totals.offered, totals.delivered, totals.dropped, totals.delays);
    }

    private void count(Telemetry event) {
        if (event instanceof LinkSummaries links) {
            links.queues().forEach(queue -> hops += queue.sent());
        } else if (event instanceof PacketFlowSummaries summaries) {
            for (var flow : summaries.flows()) {
                offered += flow.offered();
                delivered += flow.delivered();
                dropped += flow.dropped();
                delays.add(flow.meanDelay());
            }
        }
    }
}
