import io.netloom.model.packet.PacketScenario;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.tcp.TcpReceiver;
import io.netloom.model.packet.transfers.TransferSource;
import io.netloom.model.routing.FixedRouting;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.topology.Wiring;
import io.netloom.schemas.spec.TransferTraffic.TcpSettings;
import io.netloom.sweep.Plan;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * {@code TransferExport FOLDER SWEEP...} writes each episode's settings, links, paths and transfers as the text that
 * ns3_tcp.cc reads. A sweep has the router shortest_path, no events, and fifo ports that count packets and have {@code ecn}.
 */
public final class TransferExport {
    private final PacketScenario scenario;
    private final TcpSettings tcp;
    private final PrintWriter out;
    private final long end;

    private TransferExport(PacketScenario scenario, PrintWriter out) {
        this.scenario = scenario;
        this.out = out;
        tcp = scenario.spec().transfers().orElseThrow().tcp();
        end = scenario.spec().steps() * scenario.stepTicks();
    }

    public static void main(String[] arguments) throws IOException {
        for (int sweep = 1; sweep < arguments.length; sweep++) {
            Plan plan = SweepFile.read(Path.of(arguments[sweep])).plan();
            for (int episode = 0; episode < plan.episodes(); episode++) {
                try (var out = new PrintWriter(Path.of(arguments[0], "%d-%05d.txt".formatted(sweep, episode))
                        .toFile())) {
                    new TransferExport(PacketScenario.draw(plan.episode(episode)), out).all();
                }
            }
        }
    }

    private void all() {
        write(tcp.transport(), tcp.mss(), tcp.initialWindow(), Ticks.of(tcp.minRto()));
        write(tcp.ackEvery(), TcpReceiver.ackDelay(tcp), end);
        links();
        paths();
        transfers();
    }

    private void links() {
        var graph = scenario.graph();
        var links = scenario.links();
        write(graph.nodes(), graph.edges());
        for (int edge = 0; edge < graph.edges(); edge++) {
            int port = graph.portOfLink()[2 * edge];
            var kind = links.kinds().get(port);
            write(graph.blueprint().edgeU()[edge], graph.blueprint().edgeV()[edge]);
            write(
                    (long) links.rate()[port],
                    links.delay()[port],
                    kind.buffers()[0],
                    kind.ecn().ahead());
        }
    }

    /** Those of the flows, and then those of their acknowledgements. */
    private void paths() {
        var ways = scenario.ways();
        var wiring = new Wiring(scenario.graph(), scenario.links().rate());
        var paths = FixedRouting.shortestPaths(RoutingInputs.atRest(scenario.spec(), wiring, ways));
        write(ways.flows());
        for (int way = 0; way < ways.flows(); way++) {
            write(paths.get(way).length + 1, ways.source()[way]);
            Arrays.stream(paths.get(way)).forEach(port -> write(scenario.graph().neighbour()[port]));
        }
    }

    private void transfers() {
        TransferSource[] sources = scenario.transferSources();
        for (int flow = 0; flow < sources.length; flow++) {
            for (long start = sources[flow].due(); start < end; start = sources[flow].due()) {
                long bytes = sources[flow].take();
                write(
                        start,
                        flow,
                        bytes,
                        bytes < 0 ? 0 : scenario.idlePaths().get(flow).timeAlone(tcp, bytes));
            }
        }
    }

    private void write(Object... values) {
        out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
