package io.netloom.model.slotted;

import io.netloom.model.slotted.packets.DelayHistogram;
import io.netloom.model.slotted.packets.PacketCounters;
import io.netloom.model.slotted.packets.PacketCounters.RunningCounts;
import io.netloom.model.standard.ColumnRange;
import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.RouterSummary;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Reports a router's results once its last step is done. */
final class Summaries {
    private Summaries() {}

    static void report(
            Scenario scenario,
            String router,
            PacketCounters counters,
            NetworkUsage usage,
            Consumer<Telemetry> listener) {
        int episode = scenario.spec().episodeId();
        int flows = scenario.demands().flows();
        for (int first = 0; first < flows; first += FlowSummaries.MOST) {
            List<FlowSummaries.Row> rows = IntStream.range(first, Math.min(flows, first + FlowSummaries.MOST))
                    .mapToObj(flow -> row(scenario, flow, counters.flow(flow)))
                    .toList();
            listener.accept(new FlowSummaries(scenario.run(), episode, router, rows));
        }
        DelayHistogram delays = new DelayHistogram();
        for (int flow = 0; flow < flows; flow++) {
            delays.addAll(counters.flow(flow).delays);
        }
        RunningCounts total = counters.total();
        listener.accept(new RouterSummary(
                scenario.run(),
                episode,
                router,
                ColumnRange.int32("offered", total.offered),
                ColumnRange.int32("delivered", total.delivered),
                ColumnRange.int32("dropped", total.dropped),
                ColumnRange.int32("in_flight", total.inFlight()),
                ColumnRange.share(total.dropped, total.offered),
                ColumnRange.mean(total.delay, total.delivered),
                delays.distribution().percentile(99),
                usage.meanQueue(),
                usage.maxQueue(),
                usage.linkUtilisation(),
                usage.linkSaturation(),
                ColumnRange.int32("route_changes", total.routeChanges)));
    }

    private static FlowSummaries.Row row(Scenario scenario, int flow, RunningCounts account) {
        DelayHistogram.Distribution delays = account.delays.distribution();
        return new FlowSummaries.Row(
                flow,
                scenario.demands().source()[flow],
                scenario.demands().sink()[flow],
                scenario.rates().mean()[flow],
                ColumnRange.int16("min_hops", scenario.minHops()[flow]),
                ColumnRange.int16("min_latency", scenario.minLatency()[flow]),
                ColumnRange.int32("offered", account.offered),
                ColumnRange.int32("delivered", account.delivered),
                ColumnRange.int32("dropped", account.dropped),
                ColumnRange.int32("in_flight", account.inFlight()),
                ColumnRange.share(account.dropped, account.offered),
                ColumnRange.mean(account.delay, account.delivered),
                delays.deviation((double) account.delay / (double) account.delivered),
                delays.percentile(50),
                delays.percentile(95),
                delays.percentile(99),
                delays.max(),
                ColumnRange.mean(account.delay - account.latency, account.delivered),
                ColumnRange.mean(account.latency, account.delivered),
                ColumnRange.mean(account.hops, account.delivered),
                ColumnRange.int32("route_changes", account.routeChanges));
    }
}
