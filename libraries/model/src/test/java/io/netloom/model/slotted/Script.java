package io.netloom.model.slotted;

import io.netloom.model.policy.Policies;
import io.netloom.model.traffic.Arrivals;
import io.netloom.schemas.telemetry.TopologyEvents.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/** An episode whose arrivals and events are given instead of drawn, for cases worked out on paper. */
final class Script {
    final Specs specs;
    private final List<int[]> offers = new ArrayList<>();
    private final List<Row> events = new ArrayList<>();

    /** Edges are {u, v, capacity, latency} and flows are {source, sink}. */
    Script(int[][] edges, int[][] flows) {
        specs = new Specs(edges, flows);
    }

    Script offer(int step, int flow, int packets) {
        offers.add(new int[] {step, flow, packets});
        return this;
    }

    Script failLink(int u, int v, int start, int end) {
        events.add(new Row("link_failure", start, end, -1, u, v, 0));
        return this;
    }

    Script degradeLink(int u, int v, int start, int end, float factor) {
        events.add(new Row("link_degradation", start, end, -1, u, v, factor));
        return this;
    }

    Script failNode(int node, int start, int end) {
        events.add(new Row("node_failure", start, end, node, -1, -1, 0));
        return this;
    }

    Recording run(String router, int steps) {
        specs.routers = List.of(router);
        specs.steps = steps;
        Scenario drawn = Scenario.draw("run", specs.spec());
        Recording recording = new Recording();
        new SlottedEngine()
                .play(
                        new Scenario(
                                drawn.run(),
                                drawn.spec(),
                                drawn.graph(),
                                drawn.demands(),
                                drawn.rates(),
                                drawn.latency(),
                                drawn.hops(),
                                drawn.minLatency(),
                                drawn.minHops(),
                                null,
                                this::arrivals,
                                events::iterator),
                        Policies.NONE,
                        recording);
        return recording;
    }

    private Arrivals arrivals() {
        PrimitiveIterator.OfInt steps = IntStream.range(0, specs.steps).iterator();
        return out -> {
            int step = steps.nextInt();
            for (int flow = 0; flow < out.length; flow++) {
                out[flow] = Arrivals.offer(flow, 0, 0);
            }
            offers.stream().filter(o -> o[0] == step).forEach(o -> out[o[1]] = Arrivals.offer(o[1], 0, o[2]));
            return out.length;
        };
    }
}
