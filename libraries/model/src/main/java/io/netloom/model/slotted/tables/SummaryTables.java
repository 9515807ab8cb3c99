package io.netloom.model.slotted.tables;

import static io.netloom.model.slotted.tables.SharedColumns.DELIVERED;
import static io.netloom.model.slotted.tables.SharedColumns.DROPPED;
import static io.netloom.model.slotted.tables.SharedColumns.IN_FLIGHT;
import static io.netloom.model.slotted.tables.SharedColumns.LOSS_RATIO;
import static io.netloom.model.slotted.tables.SharedColumns.MEAN_DELAY;
import static io.netloom.model.slotted.tables.SharedColumns.OFFERED;
import static io.netloom.model.slotted.tables.SharedColumns.P99_DELAY;
import static io.netloom.model.slotted.tables.SharedColumns.ROUTE_CHANGES;
import static io.netloom.model.table.ColumnSpec.EPISODE_ID;
import static io.netloom.model.table.ColumnSpec.FLOW;
import static io.netloom.model.table.ColumnSpec.ROUTER;
import static io.netloom.model.table.ColumnSpec.column;
import static io.netloom.model.table.ColumnType.FLOAT32;
import static io.netloom.model.table.ColumnType.INT16;
import static io.netloom.model.table.ColumnType.INT32;
import static io.netloom.model.table.ColumnUnit.HOPS;
import static io.netloom.model.table.ColumnUnit.PACKETS;
import static io.netloom.model.table.ColumnUnit.PACKETS_PER_STEP;
import static io.netloom.model.table.ColumnUnit.STEPS;

import io.netloom.model.table.Conservation;
import io.netloom.model.table.RowSource;
import io.netloom.model.table.RowSource.Within;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.RouterSummary;

/** The tables of a router's results over a whole episode. */
public final class SummaryTables {
    private SummaryTables() {}

    public static TableBuilder<RouterSummary> routers() {
        return new TableBuilder<>(TableNames.ROUTER_SUMMARY, "episode and router", RowSource.each(RouterSummary.class))
                .integer(EPISODE_ID, RouterSummary::episodeId)
                .text(ROUTER, RouterSummary::router)
                .integer(OFFERED, RouterSummary::offered)
                .integer(DELIVERED, RouterSummary::delivered)
                .integer(DROPPED, RouterSummary::dropped)
                .integer(IN_FLIGHT, RouterSummary::inFlight)
                .real(LOSS_RATIO, RouterSummary::lossRatio)
                .real(MEAN_DELAY, RouterSummary::meanDelay)
                .real(P99_DELAY, RouterSummary::p99Delay)
                .real(
                        column("mean_queue", FLOAT32, "the mean of queue_depth over nodes and steps")
                                .in(PACKETS),
                        RouterSummary::meanQueue)
                .integer(column("max_queue", INT32, "the largest queue_depth").in(PACKETS), RouterSummary::maxQueue)
                .real(
                        column("link_utilisation", FLOAT32, "packets sent over the capacity in force"),
                        RouterSummary::linkUtilisation)
                .real(
                        column("link_saturation", FLOAT32, "the share of live links' steps that used all capacity"),
                        RouterSummary::linkSaturation)
                .integer(ROUTE_CHANGES, RouterSummary::routeChanges)
                .check(Conservation::ofRouterSummary)
                .small();
    }

    public static TableBuilder<Within<FlowSummaries, FlowSummaries.Row>> flows() {
        return new TableBuilder<>(
                        TableNames.FLOW_SUMMARY,
                        "episode, router and flow",
                        RowSource.itemsOf(FlowSummaries.class, FlowSummaries::flows))
                .integer(EPISODE_ID, row -> row.event().episodeId())
                .text(ROUTER, row -> row.event().router())
                .integer(FLOW, row -> row.item().flow())
                .integer(
                        column("source", INT16, "the flow's first node"),
                        row -> row.item().source())
                .integer(
                        column("sink", INT16, "the flow's last node"),
                        row -> row.item().sink())
                .real(
                        column("mean_rate", FLOAT32, "packets a step, on average")
                                .in(PACKETS_PER_STEP),
                        row -> row.item().meanRate())
                .integer(
                        column("min_hops", INT16, "the fewest links from source to sink on the intact graph")
                                .in(HOPS),
                        row -> row.item().minHops())
                .integer(
                        column("min_latency", INT16, "the least latency from source to sink on the intact graph")
                                .in(STEPS),
                        row -> row.item().minLatency())
                .integer(OFFERED, row -> row.item().offered())
                .integer(DELIVERED, row -> row.item().delivered())
                .integer(DROPPED, row -> row.item().dropped())
                .integer(IN_FLIGHT, row -> row.item().inFlight())
                .real(LOSS_RATIO, row -> row.item().lossRatio())
                .real(MEAN_DELAY, row -> row.item().meanDelay())
                .real(
                        column("delay_std", FLOAT32, "the standard deviation of delay, dividing by n")
                                .in(STEPS),
                        row -> row.item().delayStd())
                .real(
                        column("p50_delay", FLOAT32, "the median of delay").in(STEPS),
                        row -> row.item().p50Delay())
                .real(
                        column("p95_delay", FLOAT32, "the 95th percentile of delay")
                                .in(STEPS),
                        row -> row.item().p95Delay())
                .real(P99_DELAY, row -> row.item().p99Delay())
                .integer(
                        column("max_delay", INT32, "the longest delay, or 0 if nothing was delivered")
                                .in(STEPS),
                        row -> row.item().maxDelay())
                .real(
                        column("mean_queueing_delay", FLOAT32, "the part of mean_delay spent in buffers")
                                .in(STEPS),
                        row -> row.item().meanQueueingDelay())
                .real(
                        column("mean_path_latency", FLOAT32, "the part of mean_delay spent on links")
                                .in(STEPS),
                        row -> row.item().meanPathLatency())
                .real(
                        column("mean_hops", FLOAT32, "links crossed by a delivered packet, on average")
                                .in(HOPS),
                        row -> row.item().meanHops())
                .integer(ROUTE_CHANGES, row -> row.item().routeChanges())
                .check(Conservation::ofFlowSummary)
                .small();
    }
}
