package io.netloom.model.packet;

import static java.util.Objects.requireNonNull;

import io.netloom.model.load.OfferedLoad;
import io.netloom.model.load.Playlist;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.sources.FlowTraffic;
import io.netloom.model.packet.sources.PacketSource;
import io.netloom.model.packet.sources.SizeDraw;
import io.netloom.model.packet.transfers.IdlePath;
import io.netloom.model.packet.transfers.TransferSource;
import io.netloom.model.random.EpisodeSeed;
import io.netloom.model.random.SplitMix;
import io.netloom.model.routing.FixedRouting;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.standard.ColumnRange;
import io.netloom.model.topology.Distances;
import io.netloom.model.topology.Graph;
import io.netloom.model.topology.Wiring;
import io.netloom.model.traffic.Demands;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.PacketNetwork;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that an episode's routers have in common. Sources and events are the same each time that they are asked for.
 *
 * @param ways what is routed: the flows, and then under TCP each one's way back, for its acknowledgements
 * @param idlePaths by flow, under TCP: the path that {@code shortest_path} gives it on the intact network
 */
public record PacketScenario(
        EpisodeSpec spec,
        PacketNetwork network,
        PacketLinks links,
        Demands demands,
        Demands ways,
        List<IdlePath> idlePaths,
        List<FlowTraffic> flows,
        Distances latency,
        Distances hops,
        @Nullable Playlist playlist,
        Supplier<Iterator<TopologyEvents.Row>> events) {
    public static PacketScenario draw(EpisodeSpec spec) {
        ColumnRange.atMost("size", spec.topology().size(), Graph.MOST_NODES);
        PacketNetwork network = requireNonNull(spec.network().packets());
        PacketTraffic profile = requireNonNull(spec.traffic().packets());
        PacketLinks links = PacketLinks.draw(spec, network, profile.classes().length);
        SplitMix random = EpisodeSeed.of(spec);
        Demands demands = Demands.of(spec, links.graph(), random.stream("flows"));
        ColumnRange.int16("n_flows", demands.flows());
        Demands ways = spec.transfers().isPresent() ? demands.withWaysBack() : demands;
        RoutingInputs atRest = RoutingInputs.atRest(spec, new Wiring(links.graph(), links.rate()), ways);
        OfferedLoad load = OfferedLoad.of(atRest.of(demands));
        List<int[]> shortest =
                spec.transfers().isPresent() ? FixedRouting.shortestPaths(atRest.of(demands)) : List.of();
        double[] rates = spec.hasEndlessTransfers() ? evenShares(links, shortest) : load.meanRates();
        List<FlowTraffic> flows = spec.topology()
                .scenario()
                .map(exact -> exact.flows().stream()
                        .map(flow -> new FlowTraffic(
                                flow.trafficClass(),
                                flow.arrivals(),
                                flow.sizes(),
                                spec.traffic(),
                                flow.packetsPerSecond() * flow.sizes().meanBits()))
                        .toList())
                .orElseGet(() -> drawFlows(spec.traffic(), rates, random.stream("classes")));
        return new PacketScenario(
                spec,
                network,
                links,
                demands,
                ways,
                shortest.stream().map(links::idle).toList(),
                flows,
                atRest.latency(),
                atRest.hops(),
                load.playlist(),
                load.events());
    }

    /** An endless transfer takes what it gets. In place of a rate it has its even share of its path's most crowded link. */
    private static double[] evenShares(PacketLinks links, List<int[]> paths) {
        int[] crowd = new int[links.graph().ports()];
        paths.stream().flatMapToInt(Arrays::stream).forEach(port -> crowd[port]++);
        return paths.stream()
                .mapToDouble(path -> Arrays.stream(path)
                        .mapToDouble(port -> links.rate()[port] / crowd[port])
                        .min()
                        .orElseThrow())
                .toArray();
    }

    private static List<FlowTraffic> drawFlows(EpisodeSpec.Traffic traffic, double[] rates, SplitMix random) {
        PacketTraffic profile = requireNonNull(traffic.packets());
        return Arrays.stream(rates)
                .mapToObj(rate -> new FlowTraffic(
                        drawClass(profile.classes(), random), profile.arrivals(), profile.sizes(), traffic, rate))
                .toList();
    }

    private static int drawClass(double[] shares, SplitMix random) {
        double left = random.nextDouble() * Arrays.stream(shares).reduce(0, Double::sum);
        int drawn = 0;
        while (drawn < shares.length - 1 && left >= shares[drawn]) {
            left -= shares[drawn++];
        }
        return drawn;
    }

    public Graph graph() {
        return links.graph();
    }

    public long stepTicks() {
        return Ticks.of(network.step());
    }

    public PacketSource[] sources() {
        SplitMix random = EpisodeSeed.of(spec).stream("arrivals");
        Map<PacketTraffic.PacketSizes, SizeDraw> draws = new HashMap<>();
        return flows.stream()
                .map(flow -> new PacketSource(
                        flow,
                        draws.computeIfAbsent(flow.sizes(), SizeDraw::new),
                        stepTicks(),
                        new SplitMix(random.nextLong())))
                .toArray(PacketSource[]::new);
    }

    /** Of an episode whose flows use TCP. */
    public TransferSource[] transferSources() {
        return TransferSource.all(
                spec.transfers().orElseThrow(),
                flows.stream().mapToDouble(FlowTraffic::mean).toArray(),
                stepTicks(),
                EpisodeSeed.of(spec).stream("transfers"));
    }

    int[] classes() {
        return flows.stream().mapToInt(FlowTraffic::trafficClass).toArray();
    }

    int trackedFlows() {
        return Math.min(spec.telemetry().trackedFlows(), demands.flows());
    }

    /** Of all packets that the flows offer. A stretch of empty matrices has none, and takes the first flow's sizes. */
    double meanBits() {
        double bits = flows.stream().mapToDouble(FlowTraffic::mean).reduce(0, Double::sum);
        return bits == 0
                ? flows.get(0).sizes().meanBits()
                : bits
                        / flows.stream()
                                .mapToDouble(FlowTraffic::packetsPerSecond)
                                .reduce(0, Double::sum);
    }
}
