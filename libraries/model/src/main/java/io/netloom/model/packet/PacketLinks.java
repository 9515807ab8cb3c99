package io.netloom.model.packet;

import static java.util.Objects.requireNonNull;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.transfers.IdlePath;
import io.netloom.model.random.EpisodeSeed;
import io.netloom.model.random.SplitMix;
import io.netloom.model.topology.Blueprint;
import io.netloom.model.topology.Distances;
import io.netloom.model.topology.Graph;
import io.netloom.model.topology.Hosts;
import io.netloom.model.topology.Topologies;
import io.netloom.model.topology.Wiring;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.PacketNetwork;
import io.netloom.schemas.spec.PortKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An episode's graph with its links in real units. The arrays are by port.
 *
 * @param graph for routers and events: an intact link has the capacity {@link #INTACT}, and its latency is a whole number
 *     of some power of ten of ticks
 * @param rate in bits a second
 * @param delay in ticks
 */
public record PacketLinks(Graph graph, double[] rate, long[] delay, List<PortKind> kinds) {
    /** So fine that a capacity in force gives back its event's factor. */
    static final int INTACT = 1 << 30;

    static PacketLinks draw(EpisodeSpec spec, PacketNetwork network, int classes) {
        SplitMix random = EpisodeSeed.of(spec);
        FixedGraph file = spec.topology().graph();
        // Waxman's generator hands the latencies out by rank, so their places must ascend as they do.
        double[] delays = Arrays.stream(network.delays()).sorted().toArray();
        var places = new EpisodeSpec.Network(
                IntStream.range(0, network.rates().length).toArray(),
                IntStream.range(0, delays.length).toArray(),
                1,
                0);
        Blueprint drawn = file == null
                ? Topologies.build(spec.topology(), places, random.stream("graph"))
                        .blueprint()
                : Blueprint.drawingLinks(file, places, random.stream("graph"));
        double[] drawnRate = byLink(
                drawn.capacity(),
                network.rates(),
                file == null ? null : requireNonNull(file.real()).rate());
        double[] drawnDelay = byLink(
                drawn.latency(),
                delays,
                file == null ? null : requireNonNull(file.real()).delay());

        Optional<PacketNetwork.HostLinks> hosts = spec.hosts();
        Blueprint whole =
                hosts.map(each -> Hosts.attach(drawn, each.perEdgeNode())).orElse(drawn);
        int links = 2 * whole.edgeU().length;
        double[] rate = hosts.map(each -> padded(drawnRate, links, each.rate())).orElse(drawnRate);
        double[] delay =
                hosts.map(each -> padded(drawnDelay, links, each.delay())).orElse(drawnDelay);
        Graph graph = Graph.of(new Blueprint(
                whole.edgeU(),
                whole.edgeV(),
                intact(whole.edgeU().length),
                lengths(delay, whole.role().length),
                whole.role(),
                whole.x(),
                whole.y()));
        return new PacketLinks(
                graph,
                graph.byPort(rate),
                Arrays.stream(graph.linkOfPort())
                        .mapToLong(link -> Ticks.of(delay[link]))
                        .toArray(),
                spec.topology()
                        .scenario()
                        .map(exact -> Arrays.stream(graph.linkOfPort())
                                .mapToObj(exact.ports()::get)
                                .toList())
                        .orElseGet(() -> drawKinds(graph, network.ports(), classes, random.stream("ports"))));
    }

    /** {@code episode} gives a column of a row of {@code episodes}. */
    static Wiring stored(Function<String, double[]> episode) {
        double[] delay = episode.apply("link_latency");
        Graph graph = Graph.of(
                Blueprint.stored(episode, intact(delay.length / 2), lengths(delay, episode.apply("node_role").length)));
        return new Wiring(graph, graph.byPort(episode.apply("link_capacity")));
    }

    private static double[] padded(double[] values, int length, double filler) {
        double[] longer = Arrays.copyOf(values, length);
        Arrays.fill(longer, values.length, length, filler);
        return longer;
    }

    private static int[] intact(int edges) {
        return IntStream.generate(() -> INTACT).limit(edges).toArray();
    }

    private static double[] byLink(int[] drawnPlaces, double[] choices, double @Nullable [] given) {
        return IntStream.range(0, 2 * drawnPlaces.length)
                .mapToDouble(link ->
                        given == null || Double.isNaN(given[link]) ? choices[drawnPlaces[link / 2]] : given[link])
                .toArray();
    }

    /** By edge: its mean delay, and at least 1, in the finest unit in which no path is too long for {@link Distances}. */
    private static int[] lengths(double[] delayByLink, int nodes) {
        double[] ticks = IntStream.range(0, delayByLink.length / 2)
                .mapToDouble(edge ->
                        (double) (Ticks.of(delayByLink[2 * edge]) + Ticks.of(delayByLink[2 * edge + 1])) / 2)
                .toArray();
        double longestPath = Arrays.stream(ticks).max().orElse(0) * nodes;
        double unit = DoubleStream.iterate(1, finer -> 10 * finer)
                .filter(candidate -> longestPath / candidate < Distances.FAR / 2.0)
                .findFirst()
                .orElseThrow();
        return Arrays.stream(ticks)
                .mapToInt(span -> (int) Math.max(1, Math.round(span / unit)))
                .toArray();
    }

    private static List<PortKind> drawKinds(Graph graph, List<PortKind> choices, int classes, SplitMix random) {
        List<PortKind> kinds = new ArrayList<>();
        for (int node = 0; node < graph.nodes(); node++) {
            PortKind kind = choices.get(random.nextInt(choices.size())).forClasses(classes);
            kinds.addAll(Collections.nCopies(graph.firstPort()[node + 1] - graph.firstPort()[node], kind));
        }
        return kinds;
    }

    /** By node: the packets that its queues hold, where a buffer in bits counts by packets of this size. */
    int[] nodeBuffers(double meanBits) {
        return IntStream.range(0, graph.nodes())
                .map(node -> (int) Math.max(
                        1,
                        Math.round(kinds.subList(graph.firstPort()[node], graph.firstPort()[node + 1]).stream()
                                .mapToDouble(kind ->
                                        (double) Arrays.stream(kind.buffers()).sum() / (kind.inBits() ? meanBits : 1))
                                .reduce(0, (sum, packets) -> Math.min(Integer.MAX_VALUE, sum + packets)))))
                .toArray();
    }

    IdlePath idle(int[] ports) {
        return new IdlePath(
                Arrays.stream(ports).mapToDouble(port -> rate[port]).toArray(),
                Arrays.stream(ports).mapToLong(port -> delay[port]).sum());
    }

    /** By port: the mean of a value there and at the opposite port. */
    double[] meanOfBothWays(IntToDoubleFunction value) {
        return IntStream.range(0, graph.ports())
                .mapToDouble(port -> (value.applyAsDouble(port) + value.applyAsDouble(graph.opposite(port))) / 2)
                .toArray();
    }
}
