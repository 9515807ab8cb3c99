package io.netloom.model.slotted;

import io.netloom.model.load.OfferedLoad;
import io.netloom.model.load.Playlist;
import io.netloom.model.random.EpisodeSeed;
import io.netloom.model.random.SplitMix;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.slotted.packets.PacketBatch;
import io.netloom.model.standard.ColumnRange;
import io.netloom.model.topology.Distances;
import io.netloom.model.topology.Graph;
import io.netloom.model.topology.Topologies;
import io.netloom.model.topology.Wiring;
import io.netloom.model.traffic.ArrivalTape;
import io.netloom.model.traffic.Arrivals;
import io.netloom.model.traffic.Demands;
import io.netloom.model.traffic.MarkovArrivals;
import io.netloom.model.traffic.Rates;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.Iterator;
import java.util.PrimitiveIterator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that an episode's routers have in common. Each supplier gives the same sequence every time. */
record Scenario(
        String run,
        EpisodeSpec spec,
        Graph graph,
        Demands demands,
        Rates rates,
        Distances latency,
        Distances hops,
        int[] minLatency,
        int[] minHops,
        @Nullable Playlist playlist,
        Supplier<Arrivals> arrivals,
        Supplier<Iterator<TopologyEvents.Row>> events) {

    /** 8 MB. */
    private static final int TAPE_WORDS = 1 << 20;

    static Scenario draw(String run, EpisodeSpec spec) {
        ColumnRange.atMost("steps", spec.steps(), PacketBatch.MOST_STEPS);
        ColumnRange.atMost("size", spec.topology().size(), Graph.MOST_NODES);
        SplitMix random = EpisodeSeed.of(spec);
        Graph graph = Topologies.of(spec);
        Demands demands = Demands.of(spec, graph, random.stream("flows"));
        ColumnRange.int16("n_flows", demands.flows());
        RoutingInputs atRest = RoutingInputs.atRest(spec, Wiring.of(graph), demands);
        OfferedLoad load = OfferedLoad.of(atRest);
        Rates rates = rates(spec, load.meanRates());
        Supplier<Arrivals> arrivals = () -> arrivals(spec, rates, load.playlist(), random.stream("arrivals"));
        return new Scenario(
                run,
                spec,
                graph,
                demands,
                rates,
                atRest.latency(),
                atRest.hops(),
                fromSources(atRest.latency(), demands),
                fromSources(atRest.hops(), demands),
                load.playlist(),
                spec.routers().size() > 1 ? new ArrivalTape(arrivals, TAPE_WORDS) : arrivals,
                load.events());
    }

    private static Rates rates(EpisodeSpec spec, double[] mean) {
        Rates rates = Rates.of(spec.traffic(), mean);
        for (int flow = 0; flow < mean.length; flow++) {
            // Half the range leaves room for any draw around the rate.
            ColumnRange.atMost(
                    "offered", (long) Math.max(rates.idle()[flow], rates.burst()[flow]), Integer.MAX_VALUE / 2);
        }
        return rates;
    }

    private static Arrivals arrivals(EpisodeSpec spec, Rates rates, @Nullable Playlist playlist, SplitMix random) {
        var flows = new MarkovArrivals(rates, spec.telemetry().trackedFlows(), random);
        if (playlist == null) {
            return flows;
        }
        PrimitiveIterator.OfInt steps = IntStream.range(0, spec.steps()).iterator();
        return offers -> {
            int step = steps.nextInt();
            if (playlist.turnsAt(step)) {
                flows.change(rates(spec, playlist.ratesAt(step)));
            }
            return flows.next(offers);
        };
    }

    private static int[] fromSources(Distances distances, Demands demands) {
        return IntStream.range(0, demands.flows())
                .map(flow -> distances.to(demands.sink()[flow])[demands.source()[flow]])
                .toArray();
    }

    int trackedFlows() {
        return Math.min(spec.telemetry().trackedFlows(), demands.flows());
    }
}
