package io.netloom.model.packet;

import io.netloom.model.packet.accounts.DelaySketch;
import io.netloom.model.packet.accounts.FlowAccount;
import io.netloom.model.packet.accounts.PacketSums;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.sources.FlowTraffic;
import io.netloom.model.standard.ColumnRange;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.LinkSummaries;
import io.netloom.schemas.telemetry.PacketFlowSummaries;
import io.netloom.schemas.telemetry.PacketRouterSummary;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Reports a router's results once its last step is done. */
record PacketSummaries(
        String run, PacketScenario scenario, LeastPaths least, String router, NetworkState state, LinkUsage usage) {
    void report(Consumer<Telemetry> listener) {
        EpisodeSpec spec = scenario.spec();
        for (int first = 0; first < state.flows(); first += FlowSummaries.MOST) {
            listener.accept(new PacketFlowSummaries(
                    run,
                    spec.episodeId(),
                    router,
                    IntStream.range(first, Math.min(state.flows(), first + FlowSummaries.MOST))
                            .mapToObj(this::row)
                            .toList()));
        }
        List<LinkSummaries.QueueResult> queues = IntStream.range(
                        0, scenario.graph().ports())
                .boxed()
                .flatMap(link -> usage.rows(link, spec.steps() * scenario.stepTicks()))
                .toList();
        for (int first = 0; first < queues.size(); first += LinkSummaries.MOST) {
            listener.accept(new LinkSummaries(
                    run,
                    spec.episodeId(),
                    router,
                    queues.subList(first, Math.min(queues.size(), first + LinkSummaries.MOST))));
        }
        listener.accept(whole());
    }

    private PacketRouterSummary whole() {
        var total = new PacketSums();
        var delays = new DelaySketch();
        long inFlight = 0;
        float longest = 0;
        for (FlowAccount account : state.accounts()) {
            total.add(account.counted());
            delays.addAll(account.delays());
            inFlight += account.inFlight();
            longest = Math.max(longest, account.longest());
        }
        EpisodeSpec spec = scenario.spec();
        double seconds = Ticks.seconds((double) ((spec.steps() - spec.firstCounted()) * scenario.stepTicks()));
        return new PacketRouterSummary(
                run,
                spec.episodeId(),
                router,
                total.offered,
                total.delivered,
                total.dropped,
                inFlight,
                ColumnRange.share(total.dropped, total.offered),
                total.meanDelay(),
                total.delivered == 0 ? Float.NaN : Math.min(longest, (float) Ticks.seconds(delays.percentile(99))),
                usage.meanQueue(),
                usage.maxQueue(),
                usage.utilisation(),
                usage.saturation(),
                total.routeChanges,
                (float) ((double) total.deliveredBits / seconds));
    }

    private PacketFlowSummaries.FlowResult row(int flow) {
        FlowAccount account = state.accounts()[flow];
        PacketSums sums = account.counted();
        long offered = state.bothWays(flow, way -> way.counted().offered);
        long dropped = state.bothWays(flow, way -> way.counted().dropped);
        FlowTraffic traffic = scenario.flows().get(flow);
        return new PacketFlowSummaries.FlowResult(
                flow,
                scenario.demands().source()[flow],
                scenario.demands().sink()[flow],
                (float) traffic.mean(),
                ColumnRange.int16("min_hops", least.hops()[flow]),
                (float) least.latency()[flow],
                offered,
                state.bothWays(flow, way -> way.counted().delivered),
                dropped,
                state.bothWays(flow, FlowAccount::inFlight),
                ColumnRange.share(dropped, offered),
                sums.meanDelay(),
                account.deviation(),
                account.percentile(50),
                account.percentile(95),
                account.percentile(99),
                account.longest(),
                account.meanQueueing(),
                account.meanTravelled(),
                account.meanHops(),
                (int) sums.routeChanges,
                traffic.trafficClass(),
                sums.deliveredBits,
                account.jitter());
    }
}
