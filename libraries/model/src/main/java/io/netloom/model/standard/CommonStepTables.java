package io.netloom.model.standard;

import static io.netloom.model.standard.SharedColumns.ADMITTED;
import static io.netloom.model.standard.SharedColumns.DELIVERED;
import static io.netloom.model.standard.SharedColumns.DROPPED;
import static io.netloom.model.standard.SharedColumns.IN_TRANSIT;
import static io.netloom.model.standard.SharedColumns.OFFERED;
import static io.netloom.model.standard.SharedColumns.QUEUED;
import static io.netloom.model.standard.SharedColumns.ROUTE_CHANGES;
import static io.netloom.model.standard.SharedColumns.meanDelay;
import static io.netloom.model.table.ColumnAxis.FREE;
import static io.netloom.model.table.ColumnAxis.TRACKED_FLOW_AND_NODE;
import static io.netloom.model.table.ColumnSpec.EPISODE_ID;
import static io.netloom.model.table.ColumnSpec.FLOW;
import static io.netloom.model.table.ColumnSpec.ROUTER;
import static io.netloom.model.table.ColumnSpec.STEP;
import static io.netloom.model.table.ColumnSpec.column;
import static io.netloom.model.table.ColumnType.FLOAT32;
import static io.netloom.model.table.ColumnType.INT16;
import static io.netloom.model.table.ColumnType.INT8;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.Conservation;
import io.netloom.model.table.RowOrder;
import io.netloom.model.table.RowSource;
import io.netloom.model.table.RowSource.Within;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.function.Consumer;

/** What happens step by step, as far as every engine has the same columns for it. */
public final class CommonStepTables {
    /** One tracked flow in one step. */
    public record FlowInStep(StepEvent step, int flow) {}

    private CommonStepTables() {}

    /** The keys of a table with a row for each step event. */
    public static <S extends StepEvent> TableBuilder<S> byStep(String table, Class<S> event) {
        return new TableBuilder<>(table, "episode, router and step", RowSource.each(event))
                .integer(EPISODE_ID, StepEvent::episodeId)
                .text(ROUTER, StepEvent::router)
                .integer(STEP, StepEvent::step);
    }

    /** The engine adds {@code queue_depth} and {@code node_dropped}. */
    public static <S extends StepEvent> TableBuilder<S> network(Class<S> event, ColumnUnit delays) {
        return byStep(TableNames.NETWORK_TELEMETRY, event)
                .integer(OFFERED, StepEvent::offered)
                .integer(ADMITTED, StepEvent::admitted)
                .integer(DELIVERED, StepEvent::delivered)
                .integer(DROPPED, StepEvent::dropped)
                .integer(QUEUED, StepEvent::queued)
                .integer(IN_TRANSIT, StepEvent::inTransit)
                .real(meanDelay(delays), StepEvent::meanDelay)
                .integer(ROUTE_CHANGES, StepEvent::routeChanges)
                .check(Conservation::ofNetworkStep)
                .check(Conservation.sum("queue_depth", "queued"))
                .check(Conservation.sum("node_dropped", "dropped"));
    }

    public static TableBuilder<FlowInStep> flows(ColumnUnit delays) {
        return new TableBuilder<FlowInStep>(
                        TableNames.FLOW_TELEMETRY,
                        "episode, router, step and tracked flow",
                        CommonStepTables::trackedFlows)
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
                .real(meanDelay(delays), row -> row.step.flows().meanDelay()[row.flow])
                .integer(ROUTE_CHANGES, row -> row.step.flows().routeChanges()[row.flow])
                .order(RowOrder.TRACKED_FLOWS)
                .check(Conservation::ofFlowStep)
                .bytesPerRow(size -> 3.5);
    }

    public static TableBuilder<StepEvent> field() {
        return new TableBuilder<StepEvent>(
                        TableNames.POTENTIAL_FIELD, "episode and logged step", CommonStepTables::stepsWithField)
                .integer(EPISODE_ID, StepEvent::episodeId)
                .integer(STEP, StepEvent::step)
                .reals(
                        column(
                                        "potential",
                                        FLOAT32,
                                        "the field at every node for each tracked flow's sink, flow after flow")
                                .by(TRACKED_FLOW_AND_NODE),
                        StepEvent::potential)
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
        if (event instanceof StepEvent step) {
            for (int flow = 0; flow < episode.size().trackedFlows(); flow++) {
                action.accept(new FlowInStep(step, flow));
            }
        }
    }

    private static void stepsWithField(Telemetry event, EpisodeOutline episode, Consumer<StepEvent> action) {
        if (event instanceof StepEvent step && episode.logsField(step)) {
            action.accept(step);
        }
    }
}
