package io.netloom.model.slotted;

import io.netloom.model.slotted.packets.PacketCounters;
import io.netloom.model.slotted.packets.PacketCounters.RunningCounts;
import io.netloom.model.standard.ColumnRange;
import io.netloom.model.traffic.Arrivals;
import io.netloom.schemas.telemetry.Step;
import java.util.Arrays;
import java.util.stream.Stream;

/** Makes each step's telemetry, from how far the running sums have moved since the step before. */
final class StepReport {
    private final Scenario scenario;
    private final String router;
    private final PacketCounters counters;
    private final NetworkUsage usage;
    private final int[] inTransit;
    private final short[] nodeDropped;
    private final Step.TrackedFlows flows;
    private final RunningCounts[] flowBefore;
    private final RunningCounts before = new RunningCounts();

    StepReport(Scenario scenario, String router, PacketCounters counters, NetworkUsage usage, int[] inTransit) {
        this.inTransit = inTransit;
        this.scenario = scenario;
        this.router = router;
        this.counters = counters;
        this.usage = usage;
        nodeDropped = new short[scenario.graph().nodes()];
        int n = scenario.trackedFlows();
        flows = Step.TrackedFlows.zeros(n);
        flowBefore = Stream.generate(RunningCounts::new).limit(n).toArray(RunningCounts[]::new);
    }

    /** Follows the running sums back to 0. */
    void restart() {
        before.restart();
        Arrays.stream(flowBefore).forEach(RunningCounts::restart);
    }

    /** Takes the tracked flows' states from a step's offers, which begin with them. */
    void noteStates(long[] offers) {
        for (int flow = 0; flow < flowBefore.length; flow++) {
            flows.mmppState()[flow] = (short) Arrivals.state(offers[flow]);
        }
    }

    Step of(int step, float[] potential) {
        long[] dropped = counters.nodeDropped();
        for (int node = 0; node < dropped.length; node++) {
            nodeDropped[node] = ColumnRange.int16("node_dropped", dropped[node]);
            dropped[node] = 0;
        }
        for (int flow = 0; flow < flowBefore.length; flow++) {
            track(flow, counters.flow(flow), flowBefore[flow]);
        }
        RunningCounts now = counters.total();
        Step report = new Step(
                scenario.run(),
                scenario.spec().episodeId(),
                router,
                step,
                ColumnRange.int32("offered", now.offered - before.offered),
                ColumnRange.int32("admitted", now.admitted - before.admitted),
                ColumnRange.int32("delivered", now.delivered - before.delivered),
                ColumnRange.int32("dropped", now.dropped - before.dropped),
                usage.queued(),
                ColumnRange.int32("in_transit", now.inFlight() - usage.queued()),
                ColumnRange.mean(now.delay - before.delay, now.delivered - before.delivered),
                (int) (now.routeChanges - before.routeChanges),
                usage.queueDepth,
                nodeDropped,
                usage.loadUv,
                usage.loadVu,
                flows,
                potential);
        catchUp(before, now);
        return report;
    }

    /** A flow's counts are at most the network's, whose range is checked. */
    private void track(int flow, RunningCounts now, RunningCounts then) {
        flows.offered()[flow] = (int) (now.offered - then.offered);
        flows.admitted()[flow] = (int) (now.admitted - then.admitted);
        flows.delivered()[flow] = (int) (now.delivered - then.delivered);
        flows.dropped()[flow] = (int) (now.dropped - then.dropped);
        flows.queued()[flow] = (int) (now.inFlight() - inTransit[flow]);
        flows.inTransit()[flow] = inTransit[flow];
        flows.meanDelay()[flow] = ColumnRange.mean(now.delay - then.delay, now.delivered - then.delivered);
        flows.routeChanges()[flow] = (int) (now.routeChanges - then.routeChanges);
        catchUp(then, now);
    }

    private static void catchUp(RunningCounts then, RunningCounts now) {
        then.offered = now.offered;
        then.admitted = now.admitted;
        then.delivered = now.delivered;
        then.dropped = now.dropped;
        then.delay = now.delay;
        then.routeChanges = now.routeChanges;
    }
}
