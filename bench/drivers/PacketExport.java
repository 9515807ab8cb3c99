import io.netloom.model.packet.PacketEngine;
import io.netloom.model.packet.PacketScenario;
import io.netloom.model.packet.clock.EventQueue;
import io.netloom.model.packet.sources.PacketSource;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.sweep.Plan;
import io.netloom.sweep.SweepFile;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code PacketExport SWEEP FOLDER} writes each episode's links, paths and packets as the little-endian words that
 * ns3_replay.cc reads. The sweep has one router, no events and fifo ports, and logs paths.
 */
public final class PacketExport {
    private final PacketScenario scenario;
    private final DataOutputStream out;
    private final long end;

    private PacketExport(PacketScenario scenario, DataOutputStream out) {
        this.scenario = scenario;
        this.out = out;
        end = scenario.spec().steps() * scenario.stepTicks();
    }

    public static void main(String[] arguments) throws IOException {
        Plan plan = SweepFile.read(Path.of(arguments[0])).plan();
        for (int episode = 0; episode < plan.episodes(); episode++) {
            Path file = Path.of(arguments[1], "%05d.bin".formatted(episode));
            try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
                var export = new PacketExport(PacketScenario.draw(plan.episode(episode)), out);
                export.links();
                export.paths();
                export.packets();
            }
        }
    }

    private void links() throws IOException {
        var graph = scenario.graph();
        var links = scenario.links();
        write(graph.nodes(), graph.edges(), scenario.flows().size(), end);
        for (int edge = 0; edge < graph.edges(); edge++) {
            int port = graph.portOfLink()[2 * edge];
            write(graph.blueprint().edgeU()[edge], graph.blueprint().edgeV()[edge]);
            write(
                    (long) links.rate()[port],
                    links.delay()[port],
                    links.kinds().get(port).buffers()[0]);
        }
    }

    private void paths() throws IOException {
        List<FlowPaths.Row> paths = new ArrayList<>();
        new PacketEngine().simulate("bench", scenario.spec(), telemetry -> {
            if (telemetry instanceof FlowPaths some) {
                paths.addAll(some.paths());
            }
        });
        for (FlowPaths.Row row : paths) {
            write(row.path().length);
            for (short node : row.path()) {
                write(node);
            }
        }
    }

    private void packets() throws IOException {
        PacketSource[] sources = scenario.sources();
        var offers = new EventQueue(sources.length);
        for (int flow = 0; flow < sources.length; flow++) {
            offers.set(flow, sources[flow].due());
        }
        while (offers.hasBefore(end)) {
            int flow = offers.firstOwner();
            int bits = sources[flow].take();
            if (bits > 0) {
                write(offers.firstTick(), (long) flow << 32 | bits / 8);
            }
            offers.set(flow, sources[flow].due());
        }
        write(end);
    }

    private void write(long... words) throws IOException {
        for (long word : words) {
            out.writeLong(Long.reverseBytes(word));
        }
    }
}
