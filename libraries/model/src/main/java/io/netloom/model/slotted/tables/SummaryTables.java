package io.netloom.model.slotted.tables;

import static io.netloom.model.standard.SharedColumns.DELAY_STD;
import static io.netloom.model.standard.SharedColumns.DELIVERED;
import static io.netloom.model.standard.SharedColumns.DROPPED;
import static io.netloom.model.standard.SharedColumns.IN_FLIGHT;
import static io.netloom.model.standard.SharedColumns.LINK_SATURATION;
import static io.netloom.model.standard.SharedColumns.LINK_UTILISATION;
import static io.netloom.model.standard.SharedColumns.LOSS_RATIO;
import static io.netloom.model.standard.SharedColumns.MAX_DELAY;
import static io.netloom.model.standard.SharedColumns.MAX_QUEUE;
import static io.netloom.model.standard.SharedColumns.MEAN_HOPS;
import static io.netloom.model.standard.SharedColumns.MEAN_PATH_LATENCY;
import static io.netloom.model.standard.SharedColumns.MEAN_QUEUE;
import static io.netloom.model.standard.SharedColumns.MEAN_QUEUEING_DELAY;
import static io.netloom.model.standard.SharedColumns.MEAN_RATE;
import static io.netloom.model.standard.SharedColumns.MIN_HOPS;
import static io.netloom.model.standard.SharedColumns.MIN_LATENCY;
import static io.netloom.model.standard.SharedColumns.OFFERED;
import static io.netloom.model.standard.SharedColumns.P50_DELAY;
import static io.netloom.model.standard.SharedColumns.P95_DELAY;
import static io.netloom.model.standard.SharedColumns.P99_DELAY;
import static io.netloom.model.standard.SharedColumns.ROUTE_CHANGES;
import static io.netloom.model.standard.SharedColumns.SINK;
import static io.netloom.model.standard.SharedColumns.SOURCE;
import static io.netloom.model.standard.SharedColumns.meanDelay;
import static io.netloom.model.table.ColumnSpec.EPISODE_ID;
import static io.netloom.model.table.ColumnSpec.FLOW;
import static io.netloom.model.table.ColumnSpec.ROUTER;

import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.Conservation;
import io.netloom.model.table.RowSource;
import io.netloom.model.table.RowSource.Within;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.RouterSummary;

/** The tables of a router's results over a whole episode. */
final class SummaryTables {
    private SummaryTables() {}

    static TableBuilder<RouterSummary> routers() {
        return new TableBuilder<>(TableNames.ROUTER_SUMMARY, "episode and router", RowSource.each(RouterSummary.class))
                .integer(EPISODE_ID, RouterSummary::episodeId)
                .text(ROUTER, RouterSummary::router)
                .integer(OFFERED, RouterSummary::offered)
                .integer(DELIVERED, RouterSummary::delivered)
                .integer(DROPPED, RouterSummary::dropped)
                .integer(IN_FLIGHT, RouterSummary::inFlight)
                .real(LOSS_RATIO, RouterSummary::lossRatio)
                .real(meanDelay(ColumnUnit.STEPS), RouterSummary::meanDelay)
                .real(P99_DELAY, RouterSummary::p99Delay)
                .real(MEAN_QUEUE, RouterSummary::meanQueue)
                .integer(MAX_QUEUE, RouterSummary::maxQueue)
                .real(LINK_UTILISATION, RouterSummary::linkUtilisation)
                .real(LINK_SATURATION, RouterSummary::linkSaturation)
                .integer(ROUTE_CHANGES, RouterSummary::routeChanges)
                .check(Conservation::ofRouterSummary)
                .small();
    }

    static TableBuilder<Within<FlowSummaries, FlowSummaries.Row>> flows() {
        return new TableBuilder<>(
                        TableNames.FLOW_SUMMARY,
                        "episode, router and flow",
                        RowSource.itemsOf(FlowSummaries.class, FlowSummaries::flows))
                .integer(EPISODE_ID, row -> row.event().episodeId())
                .text(ROUTER, row -> row.event().router())
                .integer(FLOW, row -> row.item().flow())
                .integer(SOURCE, row -> row.item().source())
                .integer(SINK, row -> row.item().sink())
                .real(MEAN_RATE, row -> row.item().meanRate())
                .integer(MIN_HOPS, row -> row.item().minHops())
                .integer(MIN_LATENCY, row -> row.item().minLatency())
                .integer(OFFERED, row -> row.item().offered())
                .integer(DELIVERED, row -> row.item().delivered())
                .integer(DROPPED, row -> row.item().dropped())
                .integer(IN_FLIGHT, row -> row.item().inFlight())
                .real(LOSS_RATIO, row -> row.item().lossRatio())
                .real(meanDelay(ColumnUnit.STEPS), row -> row.item().meanDelay())
                .real(DELAY_STD, row -> row.item().delayStd())
                .real(P50_DELAY, row -> row.item().p50Delay())
                .real(P95_DELAY, row -> row.item().p95Delay())
                .real(P99_DELAY, row -> row.item().p99Delay())
                .integer(MAX_DELAY, row -> row.item().maxDelay())
                .real(MEAN_QUEUEING_DELAY, row -> row.item().meanQueueingDelay())
                .real(MEAN_PATH_LATENCY, row -> row.item().meanPathLatency())
                .real(MEAN_HOPS, row -> row.item().meanHops())
                .integer(ROUTE_CHANGES, row -> row.item().routeChanges())
                .check(Conservation::ofFlowSummary)
                .small();
    }
}
