package io.netloom.model.packet.tables;

import static io.netloom.model.standard.SharedColumns.DELAY_STD;
import static io.netloom.model.standard.SharedColumns.DELIVERED;
import static io.netloom.model.standard.SharedColumns.DELIVERED_BITS;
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
import static io.netloom.model.table.ColumnSpec.column;
import static io.netloom.model.table.ColumnType.FLOAT32;
import static io.netloom.model.table.ColumnType.INT16;
import static io.netloom.model.table.ColumnType.INT32;
import static io.netloom.model.table.ColumnType.INT64;
import static io.netloom.model.table.ColumnType.INT8;
import static io.netloom.model.table.ColumnUnit.BITS;
import static io.netloom.model.table.ColumnUnit.BITS_PER_SECOND;
import static io.netloom.model.table.ColumnUnit.PACKETS;
import static io.netloom.model.table.ColumnUnit.SECONDS;

import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.Conservation;
import io.netloom.model.table.RowOrder;
import io.netloom.model.table.RowSource;
import io.netloom.model.table.RowSource.Within;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.LinkSummaries;
import io.netloom.schemas.telemetry.PacketFlowSummaries;
import io.netloom.schemas.telemetry.PacketRouterSummary;

/** The tables of a router's results over the steps that count. */
final class PacketSummaryTables {
    private PacketSummaryTables() {}

    static TableBuilder<PacketRouterSummary> routers() {
        return new TableBuilder<>(
                        TableNames.ROUTER_SUMMARY, "episode and router", RowSource.each(PacketRouterSummary.class))
                .integer(EPISODE_ID, PacketRouterSummary::episodeId)
                .text(ROUTER, PacketRouterSummary::router)
                .integer(OFFERED.as(INT64), PacketRouterSummary::offered)
                .integer(DELIVERED.as(INT64), PacketRouterSummary::delivered)
                .integer(DROPPED.as(INT64), PacketRouterSummary::dropped)
                .integer(IN_FLIGHT.as(INT64), PacketRouterSummary::inFlight)
                .real(LOSS_RATIO, PacketRouterSummary::lossRatio)
                .real(meanDelay(SECONDS), PacketRouterSummary::meanDelay)
                .real(P99_DELAY.in(SECONDS), PacketRouterSummary::p99Delay)
                .real(MEAN_QUEUE, PacketRouterSummary::meanQueue)
                .integer(MAX_QUEUE, PacketRouterSummary::maxQueue)
                .real(
                        LINK_UTILISATION.describedAs("bits sent over the capacity in force"),
                        PacketRouterSummary::linkUtilisation)
                .real(LINK_SATURATION, PacketRouterSummary::linkSaturation)
                .integer(ROUTE_CHANGES.as(INT64), PacketRouterSummary::routeChanges)
                .real(
                        column("throughput", FLOAT32, "what reached the sinks").in(BITS_PER_SECOND),
                        PacketRouterSummary::throughput)
                .check(Conservation::ofRouterSummary)
                .check(TransferChecks::ofRouter)
                .small();
    }

    static TableBuilder<Within<PacketFlowSummaries, PacketFlowSummaries.FlowResult>> flows() {
        return new TableBuilder<>(
                        TableNames.FLOW_SUMMARY,
                        "episode, router and flow",
                        RowSource.itemsOf(PacketFlowSummaries.class, PacketFlowSummaries::flows))
                .integer(EPISODE_ID, row -> row.event().episodeId())
                .text(ROUTER, row -> row.event().router())
                .integer(FLOW, row -> row.item().flow())
                .integer(SOURCE, row -> row.item().source())
                .integer(SINK, row -> row.item().sink())
                .real(
                        MEAN_RATE.in(BITS_PER_SECOND).describedAs("the rate that the flow offers, on average"),
                        row -> row.item().meanRate())
                .integer(MIN_HOPS, row -> row.item().minHops())
                .real(MIN_LATENCY.as(FLOAT32).in(SECONDS), row -> row.item().minLatency())
                .integer(OFFERED.as(INT64), row -> row.item().offered())
                .integer(DELIVERED.as(INT64), row -> row.item().delivered())
                .integer(DROPPED.as(INT64), row -> row.item().dropped())
                .integer(IN_FLIGHT.as(INT64), row -> row.item().inFlight())
                .real(LOSS_RATIO, row -> row.item().lossRatio())
                .real(meanDelay(SECONDS), row -> row.item().meanDelay())
                .real(DELAY_STD.in(SECONDS), row -> row.item().delayStd())
                .real(P50_DELAY.in(SECONDS), row -> row.item().p50Delay())
                .real(P95_DELAY.in(SECONDS), row -> row.item().p95Delay())
                .real(P99_DELAY.in(SECONDS), row -> row.item().p99Delay())
                .real(MAX_DELAY.as(FLOAT32).in(SECONDS), row -> row.item().maxDelay())
                .real(MEAN_QUEUEING_DELAY.in(SECONDS), row -> row.item().meanQueueingDelay())
                .real(MEAN_PATH_LATENCY.in(SECONDS), row -> row.item().meanPathLatency())
                .real(MEAN_HOPS, row -> row.item().meanHops())
                .integer(ROUTE_CHANGES, row -> row.item().routeChanges())
                .integer(
                        column("class", INT8, "the flow's class, from 0"),
                        row -> row.item().trafficClass())
                .integer(DELIVERED_BITS, row -> row.item().deliveredBits())
                .real(
                        column(
                                        "jitter",
                                        FLOAT32,
                                        "the mean absolute change in delay from one delivered packet to the next")
                                .in(SECONDS),
                        row -> row.item().jitter())
                .check(Conservation::ofFlowSummary)
                .bytesPerRow(size -> 55);
    }

    static TableBuilder<Within<LinkSummaries, LinkSummaries.QueueResult>> links() {
        return new TableBuilder<>(
                        TableNames.LINK_SUMMARY,
                        "episode, router, link and queue",
                        RowSource.itemsOf(LinkSummaries.class, LinkSummaries::queues))
                .integer(EPISODE_ID, row -> row.event().episodeId())
                .text(ROUTER, row -> row.event().router())
                .integer(ColumnSpec.LINK, row -> row.item().link())
                .integer(ColumnSpec.QUEUE, row -> row.item().queue())
                .integer(
                        column("source", INT16, "the node that sends on the link"),
                        row -> row.item().source())
                .integer(
                        column("target", INT16, "the node at its far end"),
                        row -> row.item().target())
                .integer(
                        column("offered", INT64, "packets that were routed to the queue")
                                .in(PACKETS),
                        row -> row.item().offered())
                .integer(
                        column("sent", INT64, "packets whose sending ended").in(PACKETS),
                        row -> row.item().sent())
                .integer(
                        column("dropped", INT64, "packets that did not fit, or that a failure of the link destroyed")
                                .in(PACKETS),
                        row -> row.item().dropped())
                .integer(
                        column("sent_bits", INT64, "bits put on the link").in(BITS),
                        row -> row.item().sentBits())
                .real(
                        column(
                                "utilisation",
                                FLOAT32,
                                "sent_bits over the whole link's capacity in force, or NaN if it was never live"),
                        row -> row.item().utilisation())
                .real(
                        column("mean_occupancy", FLOAT32, "packets held, the one being sent too, averaged over time")
                                .in(PACKETS),
                        row -> row.item().meanOccupancy())
                .integer(
                        column("peak_occupancy", INT32, "the most packets held at any time")
                                .in(PACKETS),
                        row -> row.item().peakOccupancy())
                .real(LOSS_RATIO, row -> row.item().lossRatio())
                .order(RowOrder.QUEUES)
                .check(LinkChecks::ofSummary);
    }
}
