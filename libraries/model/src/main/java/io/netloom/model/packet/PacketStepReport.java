package io.netloom.model.packet;

import io.netloom.model.packet.accounts.FlowAccount;
import io.netloom.model.packet.accounts.PacketSums;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.ports.PacketLabel;
import io.netloom.model.packet.ports.Port;
import io.netloom.model.standard.ColumnRange;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.Step;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** Makes each step's telemetry, and starts the next step's sums. */
final class PacketStepReport {
    private final String run;
    private final PacketScenario scenario;
    private final String router;
    private final NetworkState state;
    private final FlowEnds ends;
    private final LinkUsage usage;
    private final Step.TrackedFlows tracked;
    private final int[] nodeDropped;
    private final PacketSums total = new PacketSums();
    private final LongConsumer countQueued;
    private long inFlight;

    PacketStepReport(
            String run, PacketScenario scenario, String router, NetworkState state, FlowEnds ends, LinkUsage usage) {
        this.ends = ends;
        this.run = run;
        this.scenario = scenario;
        this.router = router;
        this.state = state;
        this.usage = usage;
        tracked = Step.TrackedFlows.zeros(scenario.trackedFlows());
        nodeDropped = new int[scenario.graph().nodes()];
        int[] queued = tracked.queued();
        countQueued = label -> {
            int way = PacketLabel.flow(label);
            int flow = way < state.flows() ? way : way - state.flows();
            if (flow < queued.length) {
                queued[flow]++;
            }
        };
    }

    PacketStep of(int step, float[] potential) {
        track();
        total.clear();
        for (FlowAccount account : state.accounts()) {
            account.endStep(total);
        }
        inFlight += total.growth();
        for (int node = 0; node < nodeDropped.length; node++) {
            nodeDropped[node] = ColumnRange.int32("node_dropped", state.nodeDropped()[node]);
            state.nodeDropped()[node] = 0;
        }
        return new PacketStep(
                run,
                scenario.spec().episodeId(),
                router,
                step,
                Ticks.seconds((double) scenario.stepTicks()),
                ColumnRange.int32("offered", total.offered),
                ColumnRange.int32("admitted", total.offered - total.refused),
                ColumnRange.int32("delivered", total.delivered),
                ColumnRange.int32("dropped", total.dropped),
                ColumnRange.int32("queued", usage.queued()),
                ColumnRange.int32("in_transit", inFlight - usage.queued()),
                total.meanDelay(),
                (int) total.routeChanges,
                total.deliveredBits,
                usage.queueDepth,
                nodeDropped,
                usage.load[0],
                usage.load[1],
                usage.bits[0],
                usage.bits[1],
                usage.queued[0],
                usage.queued[1],
                usage.dropped[0],
                usage.dropped[1],
                tracked,
                potential,
                ends.connections());
    }

    /** A flow's counts are at most the network's, whose range is checked. */
    private void track() {
        if (tracked.queued().length == 0) {
            return;
        }
        Arrays.fill(tracked.queued(), 0);
        for (Port port : state.ports()) {
            port.forEachHeld(countQueued);
        }
        for (int flow = 0; flow < tracked.queued().length; flow++) {
            FlowAccount account = state.accounts()[flow];
            tracked.mmppState()[flow] = (short) ends.state(flow);
            tracked.offered()[flow] = (int) state.bothWays(flow, way -> way.offered);
            tracked.admitted()[flow] = (int) state.bothWays(flow, way -> way.offered - way.refused);
            tracked.delivered()[flow] = (int) state.bothWays(flow, way -> way.delivered);
            tracked.dropped()[flow] = (int) state.bothWays(flow, way -> way.dropped);
            tracked.inTransit()[flow] = (int) (state.bothWays(flow, FlowAccount::inFlight) - tracked.queued()[flow]);
            tracked.meanDelay()[flow] = account.meanDelay();
            tracked.routeChanges()[flow] = (int) account.routeChanges;
        }
    }
}
