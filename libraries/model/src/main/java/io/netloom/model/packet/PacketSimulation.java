package io.netloom.model.packet;

import io.netloom.model.dynamics.Conditions;
import io.netloom.model.load.Playlist;
import io.netloom.model.packet.accounts.FlowAccount;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.standard.PathReport;
import io.netloom.model.topology.Graph;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.Arrays;
import java.util.function.Consumer;

/** A scenario under one router: the phases of a step, in their order. */
final class PacketSimulation {
    private static final float[] NO_FIELD = {};

    private final PacketScenario scenario;
    private final EpisodeSpec spec;
    private final Consumer<Telemetry> listener;
    private final NetworkState state;
    private final Conditions conditions;
    private final Routing routing;
    private final FlowEnds ends;
    private final EventLoop loop;
    private final LinkUsage usage;
    private final PathReport pathReport;
    private final PacketStepReport stepReport;
    private final PacketSummaries summaries;

    PacketSimulation(
            String run, PacketScenario scenario, LeastPaths least, PacketRouter kind, Consumer<Telemetry> listener) {
        this.scenario = scenario;
        this.listener = listener;
        spec = scenario.spec();
        String router = kind.traits().name();
        Graph graph = scenario.graph();
        state = NetworkState.empty(scenario);
        conditions =
                new Conditions(graph, new int[graph.nodes()], scenario.events().get());
        routing = new Routing(scenario, kind, state);
        var network = new Forwarder(scenario, state, routing);
        ends = spec.transfers()
                .<FlowEnds>map(traffic -> new TcpEnds(
                        scenario, traffic, network, new TransferReport(run, scenario.spec(), router, listener)))
                .orElseGet(() -> new OpenLoopEnds(scenario, network));
        loop = new EventLoop(scenario, state, network, ends);
        usage = new LinkUsage(graph, state.ports(), Ticks.seconds((double) scenario.stepTicks()));
        pathReport = new PathReport(run, spec, router, listener);
        stepReport = new PacketStepReport(run, scenario, router, state, ends, usage);
        summaries = new PacketSummaries(run, scenario, least, router, state, usage);
    }

    void run() {
        for (int step = 0; step < spec.steps(); step++) {
            step(step);
        }
        ends.finish();
        summaries.report(listener);
    }

    private void step(int step) {
        long start = step * scenario.stepTicks();
        long end = start + scenario.stepTicks();
        if (step == spec.firstCounted()) {
            Arrays.stream(state.accounts()).forEach(FlowAccount::restart);
            usage.restart(start);
        }
        if (conditions.advance(step)) {
            loop.limit(start, conditions.capacity());
        }
        Playlist playlist = scenario.playlist();
        if (playlist != null && playlist.turnsAt(step)) {
            ends.changeRates(start, playlist.ratesAt(step));
        }
        int newPaths = routing.beginStep(step);
        for (int i = 0; i < newPaths && step > 0; i++) {
            state.accounts()[routing.paths().changed()[i]].routeChanges++;
        }
        pathReport.send(step, routing.paths(), newPaths);
        loop.runTo(end);
        usage.measure(end);
        boolean logsField = step % spec.telemetry().fieldStride() == 0;
        PacketStep event = stepReport.of(step, logsField ? routing.potential(scenario.trackedFlows()) : NO_FIELD);
        listener.accept(event);
        routing.endStep(event);
    }
}
