package io.netloom.model.packet;

import static java.util.Objects.requireNonNull;

import io.netloom.model.load.OfferedLoad;
import io.netloom.model.load.Playlist;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.sources.FlowTraffic;
import io.netloom.model.packet.sources.PacketSource;
import io.netloom.model.packet.sources.SizeDraw;
import io.netloom.model.random.EpisodeSeed;
import io.netloom.model.random.SplitMix;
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

/** All that an episode's routers have in common. Sources and events are the same each time that they are asked for. */
public record PacketScenario(
        EpisodeSpec spec,
        PacketNetwork network,
        PacketLinks links,
        Demands demands,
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
        RoutingInputs atRest = RoutingInputs.atRest(spec, new Wiring(links.graph(), links.rate()), demands);
        OfferedLoad load = OfferedLoad.of(atRest);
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
                .orElseGet(() -> drawFlows(spec.traffic(), load.meanRates(), random.stream("classes")));
        return new PacketScenario(
                spec, network, links, demands, flows, atRest.latency(), atRest.hops(), load.playlist(), load.events());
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
