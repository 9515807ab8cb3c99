package io.netloom.model.slotted.tables;

import static io.netloom.model.slotted.tables.SharedColumns.ADMITTED;
import static io.netloom.model.slotted.tables.SharedColumns.DELIVERED;
import static io.netloom.model.slotted.tables.SharedColumns.DROPPED;
import static io.netloom.model.slotted.tables.SharedColumns.IN_TRANSIT;
import static io.netloom.model.slotted.tables.SharedColumns.MEAN_DELAY;
import static io.netloom.model.slotted.tables.SharedColumns.OFFERED;
import static io.netloom.model.slotted.tables.SharedColumns.QUEUED;
import static io.netloom.model.slotted.tables.SharedColumns.ROUTE_CHANGES;
import static io.netloom.model.table.ColumnAxis.EDGE;
import static io.netloom.model.table.ColumnAxis.FREE;
import static io.netloom.model.table.ColumnAxis.NODE;
import static io.netloom.model.table.ColumnAxis.TRACKED_FLOW_AND_NODE;
import static io.netloom.model.table.ColumnSpec.EPISODE_ID;
import static io.netloom.model.table.ColumnSpec.FLOW;
import static io.netloom.model.table.ColumnSpec.ROUTER;
import static io.netloom.model.table.ColumnSpec.STEP;
import static io.netloom.model.table.ColumnSpec.column;
import static io.netloom.model.table.ColumnType.FLOAT32;
import static io.netloom.model.table.ColumnType.INT16;
import static io.netloom.model.table.ColumnType.INT8;
import static io.netloom.model.table.ColumnUnit.PACKETS;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.table.Conservation;
import io.netloom.model.table.RowCheck;
import io.netloom.model.table.RowOrder;
import io.netloom.model.table.RowSource;
import io.netloom.model.table.RowSource.Within;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.function.Consumer;

/** The tables of what happens step by step. */
public final class StepTables {
    /** One tracked flow in one step. */
    public record FlowInStep(Step step, int flow) {}

    private StepTables() {}

    public static TableBuilder<FlowInStep> flows() {
        return new TableBuilder<FlowInStep>(
                        TableNames.FLOW_TELEMETRY, "episode, router, step and tracked flow", StepTables::trackedFlows)
                .integer(EPISODE_ID, row -> row.step.episodeId())
                .text(ROUTER, row -> row.step.router())
                .integer(STEP, row -> row.step.step())
                .integer(FLOW, FlowInStep::flow)
                .integer(
                        column("mmpp_state", INT8, "0 while idle, 1 in a burst"),
                        row -> row.step.flows().mmppState()[row.flow])
                .integer(OFFERED, row -> row.step.flows().offered()[row.flow])
                .integer(ADMITTED, row -> row.step.flows().admitted()[row.flow])
                .integer(DELIVERED, row -> row.step.flows().delivered()[row.flow])
                .integer(DROPPED, row -> row.step.flows().dropped()[row.flow])
                .integer(QUEUED, row -> row.step.flows().queued()[row.flow])
                .integer(IN_TRANSIT, row -> row.step.flows().inTransit()[row.flow])
                .real(MEAN_DELAY, row -> row.step.flows().meanDelay()[row.flow])
                .integer(ROUTE_CHANGES, row -> row.step.flows().routeChanges()[row.flow])
                .order(RowOrder.TRACKED_FLOWS)
                .check(Conservation::ofFlowStep)
                .bytesPerRow(size -> 3.5);
    }

    public static TableBuilder<Step> network() {
        return new TableBuilder<>(TableNames.NETWORK_TELEMETRY, "episode, router and step", RowSource.each(Step.class))
                .integer(EPISODE_ID, Step::episodeId)
                .text(ROUTER, Step::router)
                .integer(STEP, Step::step)
                .integer(OFFERED, Step::offered)
                .integer(ADMITTED, Step::admitted)
                .integer(DELIVERED, Step::delivered)
                .integer(DROPPED, Step::dropped)
                .integer(QUEUED, Step::queued)
                .integer(IN_TRANSIT, Step::inTransit)
                .real(MEAN_DELAY, Step::meanDelay)
                .integer(ROUTE_CHANGES, Step::routeChanges)
                .integers(
                        column("queue_depth", INT16, "packets in each node's buffer at the end of the step")
                                .by(NODE)
                                .in(PACKETS),
                        Step::queueDepth)
                .integers(
                        column("node_dropped", INT16, "packets dropped at each node")
                                .by(NODE)
                                .in(PACKETS),
                        Step::nodeDropped)
                .check(Conservation::ofNetworkStep)
                .check(Conservation.sum("queue_depth", "queued"))
                .check(Conservation.sum("node_dropped", "dropped"))
                .bytesPerRow(size -> 15 + 0.39 * size.nodes());
    }

    public static TableBuilder<Step> links() {
        return new TableBuilder<>(TableNames.LINK_TELEMETRY, "episode, router and step", RowSource.each(Step.class))
                .integer(EPISODE_ID, Step::episodeId)
                .text(ROUTER, Step::router)
                .integer(STEP, Step::step)
                .integers(
                        column("load_uv", INT16, "packets sent on each edge from edge_u to edge_v")
                                .by(EDGE)
                                .in(PACKETS),
                        Step::loadUv)
                .integers(
                        column("load_vu", INT16, "packets sent on each edge from edge_v to edge_u")
                                .by(EDGE)
                                .in(PACKETS),
                        Step::loadVu)
                .check(withinCapacity("load_uv"))
                .check(withinCapacity("load_vu"))
                .bytesPerRow(size -> 10 + 0.53 * size.edges());
    }

    public static TableBuilder<Step> field() {
        return new TableBuilder<Step>(TableNames.POTENTIAL_FIELD, "episode and logged step", StepTables::stepsWithField)
                .integer(EPISODE_ID, Step::episodeId)
                .integer(STEP, Step::step)
                .reals(
                        column(
                                        "potential",
                                        FLOAT32,
                                        "the field at every node for each tracked flow's sink, flow after flow")
                                .by(TRACKED_FLOW_AND_NODE),
                        Step::potential)
                .order(RowOrder.LOGGED_STEPS)
                .onlyIf(EpisodeOutline::hasField)
                .bytesPerRow(size -> 2.8 * size.nodes() * size.trackedFlows());
    }

    public static TableBuilder<Within<FlowPaths, FlowPaths.Row>> paths() {
        return new TableBuilder<>(
                        TableNames.FLOW_PATHS,
                        "episode, router, step and flow whose path is new",
                        RowSource.itemsOf(FlowPaths.class, FlowPaths::paths))
                .integer(EPISODE_ID, row -> row.event().episodeId())
                .text(ROUTER, row -> row.event().router())
                .integer(STEP, row -> row.event().step())
                .integer(FLOW, row -> row.item().flow())
                .integers(
                        column("path", INT16, "the nodes of the flow's preferred path")
                                .by(FREE),
                        row -> row.item().path())
                .order(RowOrder.CHANGES)
                .onlyIf(episode -> episode.spec().telemetry().paths())
                .bytesPerRow(size -> 6);
    }

    private static void trackedFlows(Telemetry event, EpisodeOutline episode, Consumer<FlowInStep> action) {
        if (event instanceof Step step) {
            for (int flow = 0; flow < episode.size().trackedFlows(); flow++) {
                action.accept(new FlowInStep(step, flow));
            }
        }
    }

    private static void stepsWithField(Telemetry event, EpisodeOutline episode, Consumer<Step> action) {
        if (event instanceof Step step && episode.logsField(step)) {
            action.accept(step);
        }
    }

    private static RowCheck withinCapacity(String list) {
        return (row, episode) -> {
            int[] capacity = episode.head().getInts("capacity");
            int[] load = row.getInts(list);
            for (int edge = 0; edge < load.length; edge++) {
                if (load[edge] < 0 || load[edge] > capacity[edge]) {
                    throw row.broken(
                            list + " is " + load[edge] + " on edge " + edge + ", whose capacity is " + capacity[edge]);
                }
            }
        };
    }
}
