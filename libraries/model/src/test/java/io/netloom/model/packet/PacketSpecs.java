package io.netloom.model.packet;

import io.netloom.model.policy.Policies;
import io.netloom.model.standard.ColumnRange;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.PacketNetwork;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.spec.RealLinks;
import io.netloom.schemas.spec.TransferTraffic;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** An episode of the packet engine, with defaults that a test may change. It logs all that can be logged. */
final class PacketSpecs {
    static final List<String> ROUTERS = List.of("shortest_path", "ecmp", "adaptive", "potential");
    static final PacketTraffic.Timing POISSON = new PacketTraffic.Timing(PacketTraffic.TimingKind.POISSON, 0, 0);
    static final PacketTraffic.Timing CONSTANT = new PacketTraffic.Timing(PacketTraffic.TimingKind.CONSTANT, 0, 0);

    long seed = 1;
    double step = 1;
    int steps = 1;
    Integer warmupSteps;
    double reaction;
    PacketNetwork.HostLinks hosts;
    List<String> routers = List.of("shortest_path");
    List<TopologyEvents.Row> events = List.of();
    PacketTraffic traffic = new PacketTraffic(POISSON, sizes(1000), new double[] {1});
    double load = 0.5;
    double[] rates = {1e6};
    double[] delays = {0};
    List<PortKind> ports = List.of(fifo(64));

    private EpisodeSpec.Topology generated;
    private final List<int[]> edges = new ArrayList<>();
    private final List<double[]> ratesAndDelays = new ArrayList<>();
    private final List<PortKind> exactPorts = new ArrayList<>();
    private final List<RealLinks.ExactFlow> flows = new ArrayList<>();

    static PacketSpecs generated(String generator, int size) {
        var specs = new PacketSpecs();
        specs.generated = new EpisodeSpec.Topology(generator, size, null);
        return specs;
    }

    static PortKind fifo(long packets) {
        return new PortKind(PortKind.Discipline.FIFO, new long[] {packets}, false, false, new double[0], 0);
    }

    /** A queue for each weight, which {@code priority} only counts. */
    static PortKind port(PortKind.Discipline scheduler, long packets, double... weights) {
        long[] buffers = new long[weights.length];
        Arrays.fill(buffers, packets);
        return new PortKind(
                scheduler,
                buffers,
                false,
                false,
                scheduler.isWeighted() ? weights : new double[0],
                scheduler == PortKind.Discipline.DRR ? 2000 : 0);
    }

    /** Ascending sizes with equal shares. */
    static PacketTraffic.PacketSizes sizes(int... bits) {
        return new PacketTraffic.PacketSizes(
                bits, Arrays.stream(bits).mapToDouble(size -> 1).toArray());
    }

    static PacketTraffic tcp(TransferTraffic.TcpSettings settings, TransferTraffic.TransferSizes sizes, int incast) {
        return PacketTraffic.of(new TransferTraffic(settings, sizes, incast), new double[] {1});
    }

    static TopologyEvents.Row failure(int start, int end, int u, int v) {
        return new TopologyEvents.Row("link_failure", start, end, -1, u, v, 0);
    }

    /** Adds an edge to a scenario, alike in both directions. */
    PacketSpecs edge(int u, int v, double rate, double delay, PortKind port) {
        edges.add(new int[] {u, v});
        ratesAndDelays.addAll(Collections.nCopies(2, new double[] {rate, delay}));
        exactPorts.addAll(List.of(port, port));
        return this;
    }

    PacketSpecs flow(
            int trafficClass,
            PacketTraffic.Timing timing,
            double perSecond,
            PacketTraffic.PacketSizes sizes,
            int... path) {
        flows.add(new RealLinks.ExactFlow(trafficClass, shorts(Arrays.stream(path)), timing, perSecond, sizes));
        return this;
    }

    EpisodeSpec spec() {
        return new EpisodeSpec(
                7,
                3,
                0,
                "train",
                seed,
                steps,
                routers,
                generated == null ? exact() : generated,
                new EpisodeSpec.Traffic("traffic", 0.1, 0.3, 6, 0, traffic),
                new EpisodeSpec.Level("load", load),
                new EpisodeSpec.Level("dynamics", 0),
                EpisodeSpec.Network.of(new PacketNetwork(step, rates, delays, ports, reaction, hosts), 2),
                new EpisodeSpec.Logging(Integer.MAX_VALUE, 1, true),
                new PacketEngine().version(),
                warmupSteps,
                null);
    }

    /** With this one's events in place of drawn ones. */
    PacketScenario scenario() {
        PacketScenario drawn = PacketScenario.draw(spec());
        return new PacketScenario(
                drawn.spec(),
                drawn.network(),
                drawn.links(),
                drawn.demands(),
                drawn.ways(),
                drawn.idlePaths(),
                drawn.flows(),
                drawn.latency(),
                drawn.hops(),
                drawn.playlist(),
                events::iterator);
    }

    PacketRecording run() {
        var recording = new PacketRecording();
        PacketEngine.play("run", scenario(), Policies.NONE, recording);
        return recording;
    }

    private EpisodeSpec.Topology exact() {
        int nodes = edges.stream().mapToInt(edge -> edge[1]).max().orElseThrow() + 1;
        var graph = new FixedGraph(
                shorts(edges.stream().mapToInt(edge -> edge[0])),
                shorts(edges.stream().mapToInt(edge -> edge[1])),
                new short[0],
                new short[0],
                new float[nodes],
                new float[nodes],
                shorts(flows.stream().mapToInt(flow -> flow.path()[0])),
                shorts(flows.stream().mapToInt(flow -> flow.path()[flow.path().length - 1])),
                flows.stream()
                        .mapToDouble(RealLinks.ExactFlow::packetsPerSecond)
                        .toArray(),
                new RealLinks(
                        ratesAndDelays.stream().mapToDouble(link -> link[0]).toArray(),
                        ratesAndDelays.stream().mapToDouble(link -> link[1]).toArray(),
                        new RealLinks.ExactScenario(exactPorts, flows)),
                null);
        return new EpisodeSpec.Topology("exact", nodes, graph);
    }

    private static short[] shorts(IntStream values) {
        return ColumnRange.int16("node", values.toArray());
    }
}
