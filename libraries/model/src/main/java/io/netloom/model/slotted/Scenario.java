package io.netloom.model.slotted;

import io.netloom.model.dynamics.RandomEvents;
import io.netloom.model.random.EpisodeSeed;
import io.netloom.model.random.SplitMix;
import io.netloom.model.slotted.packets.PacketBatch;
import io.netloom.model.standard.ColumnRange;
import io.netloom.model.topology.Distances;
import io.netloom.model.topology.Graph;
import io.netloom.model.topology.Topologies;
import io.netloom.model.traffic.ArrivalTape;
import io.netloom.model.traffic.Arrivals;
import io.netloom.model.traffic.Calibration;
import io.netloom.model.traffic.Demands;
import io.netloom.model.traffic.MarkovArrivals;
import io.netloom.model.traffic.Rates;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.Iterator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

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
        int[] sinks = demands.sinks();
        Distances latency = Distances.byLatency(graph, sinks);
        Distances hops = Distances.byHops(graph, sinks);
        Rates rates = Rates.of(
                spec.traffic(),
                Calibration.meanRates(graph, demands, latency, spec.load().value()));
        for (int flow = 0; flow < demands.flows(); flow++) {
            // Half the range leaves room for any draw around the rate.
            ColumnRange.atMost(
                    "offered", (long) Math.max(rates.idle()[flow], rates.burst()[flow]), Integer.MAX_VALUE / 2);
        }
        int tracked = spec.telemetry().trackedFlows();
        Supplier<Arrivals> arrivals = () -> new MarkovArrivals(rates, tracked, random.stream("arrivals"));
        return new Scenario(
                run,
                spec,
                graph,
                demands,
                rates,
                latency,
                hops,
                fromSources(latency, demands),
                fromSources(hops, demands),
                spec.routers().size() > 1 ? new ArrivalTape(arrivals, TAPE_WORDS) : arrivals,
                () -> new RandomEvents(graph, spec.dynamics().value(), spec.steps(), random.stream("events")));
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
