package io.netloom.simulator.model;

import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.RouterSummary;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.simulator.packets.DelayHistogram;
import io.netloom.simulator.packets.Tally;
import io.netloom.simulator.packets.Tally.Account;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Reports a router's results once its last step is done. */
final class Summaries {
    private Summaries() {}

    static void report(Scenario scenario, String router, Tally tally, Usage usage, Consumer<Telemetry> listener) {
        int episode = scenario.spec().episodeId();
        int flows = scenario.demands().flows();
        for (int first = 0; first < flows; first += FlowSummaries.MOST) {
            List<FlowSummaries.Row> rows = IntStream.range(first, Math.min(flows, first + FlowSummaries.MOST))
                    .mapToObj(flow -> row(scenario, flow, tally.flow(flow)))
                    .toList();
            listener.accept(new FlowSummaries(scenario.run(), episode, router, rows));
        }
        DelayHistogram delays = new DelayHistogram();
        for (int flow = 0; flow < flows; flow++) {
            delays.addAll(tally.flow(flow).delays);
        }
        Account total = tally.total();
        listener.accept(new RouterSummary(
                scenario.run(),
                episode,
                router,
                Column.int32("offered", total.offered),
                Column.int32("delivered", total.delivered),
                Column.int32("dropped", total.dropped),
                Column.int32("in_flight", total.inFlight()),
                Column.share(total.dropped, total.offered),
                Column.mean(total.delay, total.delivered),
                delays.distribution().percentile(99),
                usage.meanQueue(),
                usage.maxQueue(),
                usage.linkUtilisation(),
                usage.linkSaturation(),
                Column.int32("route_changes", total.routeChanges)));
    }

    private static FlowSummaries.Row row(Scenario scenario, int flow, Account account) {
        DelayHistogram.Distribution delays = account.delays.distribution();
        return new FlowSummaries.Row(
                flow,
                scenario.demands().source()[flow],
                scenario.demands().sink()[flow],
                scenario.rates().mean()[flow],
                Column.int16("min_hops", scenario.minHops()[flow]),
                Column.int16("min_latency", scenario.minLatency()[flow]),
                Column.int32("offered", account.offered),
                Column.int32("delivered", account.delivered),
                Column.int32("dropped", account.dropped),
                Column.int32("in_flight", account.inFlight()),
                Column.share(account.dropped, account.offered),
                Column.mean(account.delay, account.delivered),
                delays.deviation((double) account.delay / (double) account.delivered),
                delays.percentile(50),
                delays.percentile(95),
                delays.percentile(99),
                delays.max(),
                Column.mean(account.delay - account.latency, account.delivered),
                Column.mean(account.latency, account.delivered),
                Column.mean(account.hops, account.delivered),
                Column.int32("route_changes", account.routeChanges));
    }
}
