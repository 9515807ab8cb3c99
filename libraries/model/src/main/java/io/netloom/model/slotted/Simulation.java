package io.netloom.model.slotted;

import io.netloom.model.dynamics.Conditions;
import io.netloom.model.routing.PreferredPaths;
import io.netloom.model.routing.Router;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.routing.SmoothedQueues;
import io.netloom.model.slotted.forwarding.Forwarding;
import io.netloom.model.slotted.packets.Buffers;
import io.netloom.model.slotted.packets.Links;
import io.netloom.model.slotted.packets.PacketCounters;
import io.netloom.model.slotted.routing.SlottedRouter;
import io.netloom.model.standard.PathReport;
import io.netloom.model.topology.Graph;
import io.netloom.model.topology.Wiring;
import io.netloom.model.traffic.Arrivals;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;

/** A scenario under one router: the phases of a step, in their order. */
final class Simulation {
    private static final float[] NO_FIELD = {};

    private final Scenario scenario;
    private final EpisodeSpec spec;
    private final String name;
    private final Consumer<Telemetry> listener;
    private final Conditions conditions;
    private final Arrivals arrivals;
    private final long[] offers;
    private final PacketCounters counters;
    private final Buffers buffers;
    private final Links links;
    private final Router router;
    private final PreferredPaths paths;
    private final Forwarding forwarding;
    private final NetworkUsage usage;
    private final StepReport report;
    private final PathReport pathReport;
    private final SmoothedQueues smoothed;

    Simulation(Scenario scenario, SlottedRouter kind, Consumer<Telemetry> listener) {
        this.scenario = scenario;
        this.name = kind.traits().name();
        this.listener = listener;
        spec = scenario.spec();
        Graph graph = scenario.graph();
        int[] buffer = graph.buffers(spec.network().bufferSteps());
        conditions = new Conditions(graph, buffer, scenario.events().get());
        arrivals = scenario.arrivals().get();
        offers = new long[scenario.demands().flows()];
        counters = new PacketCounters(graph.nodes(), offers.length);
        buffers = new Buffers(conditions.buffer(), counters);
        links = new Links(graph, scenario.demands().sink(), buffers, counters);
        smoothed = new SmoothedQueues(graph.nodes());
        RoutingInputs inputs = new RoutingInputs(
                spec,
                graph,
                Wiring.of(graph).rate(),
                scenario.demands(),
                buffer,
                scenario.latency(),
                scenario.hops(),
                conditions,
                smoothed,
                Arrays.stream(graph.latency()).asDoubleStream().toArray(),
                DoubleStream.generate(() -> 1).limit(graph.ports()).toArray(),
                flow -> counters.flow(flow).everOffered());
        router = kind.create().apply(inputs, buffers);
        paths = new PreferredPaths(router, inputs);
        forwarding = Forwarding.of(inputs, router, paths, links);
        usage = new NetworkUsage(graph, conditions.capacity(), forwarding.room(), buffers.depth());
        report = new StepReport(scenario, name, counters, usage, links.inTransit());
        pathReport = new PathReport(scenario.run(), spec, name, listener);
    }

    void run() {
        for (int step = 0; step < spec.steps(); step++) {
            step(step);
        }
        Summaries.report(scenario, name, counters, usage, listener);
    }

    private void step(int step) {
        if (step > 0 && step == spec.firstCounted()) {
            counters.restart();
            report.restart();
            usage.restart();
        }
        if (conditions.advance(step)) {
            links.dropFailed(conditions.capacity());
            usage.recount();
        }
        links.land(step);
        inject(step);
        boolean rerouted = router.prepare(step) || step == 0;
        if (rerouted) {
            retrace(step);
        }
        forwarding.forward(step, rerouted);
        usage.measure();
        boolean logsField = step % spec.telemetry().fieldStride() == 0;
        Step event = report.of(step, logsField ? router.potential(scenario.trackedFlows()) : NO_FIELD);
        listener.accept(event);
        router.observe(event);
        smoothed.add(step, buffers.depth());
    }

    private void inject(int step) {
        int count = arrivals.next(offers);
        int[] source = scenario.demands().source();
        for (int i = 0; i < count; i++) {
            long offer = offers[step % 2 == 0 ? i : count - 1 - i];
            int flow = Arrivals.flow(offer);
            buffers.inject(source[flow], flow, Arrivals.packets(offer), step);
        }
        report.noteStates(offers);
    }

    private void retrace(int step) {
        int count = paths.retrace(step == 0);
        for (int i = 0; i < count && step > 0; i++) {
            counters.changeRoute(paths.changed()[i]);
        }
        pathReport.send(step, paths, count);
    }
}
