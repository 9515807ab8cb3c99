package io.netloom.model.standard;

import static io.netloom.model.table.ColumnAxis.EDGE;
import static io.netloom.model.table.ColumnAxis.NODE;
import static io.netloom.model.table.ColumnSpec.EPISODE_ID;
import static io.netloom.model.table.ColumnSpec.column;
import static io.netloom.model.table.ColumnType.FLOAT32;
import static io.netloom.model.table.ColumnType.INT16;
import static io.netloom.model.table.ColumnType.INT32;
import static io.netloom.model.table.ColumnType.INT8;
import static io.netloom.model.table.ColumnType.STRING;
import static io.netloom.model.table.ColumnUnit.STEPS;

import io.netloom.model.table.ColumnAxis;
import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.EpisodeAudit;
import io.netloom.model.table.RowOrder;
import io.netloom.model.table.RowSource;
import io.netloom.model.table.RowSource.Within;
import io.netloom.model.table.StoredRow;
import io.netloom.model.table.TableBuilder;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.function.Consumer;

/** The tables of what all routers of an episode meet. */
public final class EpisodeTables {
    private EpisodeTables() {}

    /** {@code links} adds {@code capacity} and {@code latency}. {@code rateInWords} is what the card calls a flow's rate. */
    public static TableBuilder<EpisodeHead> episodes(
            ColumnUnit rates, String rateInWords, Consumer<TableBuilder<EpisodeHead>> links) {
        TableBuilder<EpisodeHead> table = new TableBuilder<>(
                        TableNames.EPISODES, "episode", RowSource.each(EpisodeHead.class))
                .integer(EPISODE_ID, EpisodeHead::episodeId)
                .integer(column("cell_id", INT16, "the combination of the five factors"), EpisodeHead::cellId)
                .integer(column("replicate", INT16, "which repeat of its cell the episode is"), EpisodeHead::replicate)
                .text(
                        column("split", STRING, "train, validation, test, or the name of a holdout rule"),
                        EpisodeHead::split)
                .text(column("topology", STRING, "the generator or the file's level"), EpisodeHead::topology)
                .integer(column("size", INT16, "the number of nodes asked for"), EpisodeHead::size)
                .text(column("traffic_profile", STRING, "the level of burstiness"), EpisodeHead::trafficProfile)
                .text(column("load_level", STRING, "the level of load"), EpisodeHead::loadLevel)
                .text(column("dynamics_level", STRING, "the level of failures"), EpisodeHead::dynamicsLevel)
                .integer(column("n_nodes", INT16, "nodes in the graph"), head -> head.nodeX().length)
                .integer(column("n_edges", INT32, "undirected edges in the graph"), head -> head.edgeU().length)
                .integer(column("n_flows", INT16, "flows in the episode"), head -> head.flowSource().length)
                .integer(
                        column("tracked_flows", INT16, "how many of the first flows are in flow_telemetry"),
                        EpisodeHead::trackedFlows)
                .integer(column("steps", INT32, "the episode's length").in(STEPS), EpisodeHead::steps)
                .integer(
                        column("field_stride", INT16, "steps between rows of potential_field")
                                .in(STEPS),
                        EpisodeHead::fieldStride)
                .real(
                        column("offered_load", FLOAT32, "the sum of the flows' mean rates over total_capacity"),
                        EpisodeHead::offeredLoad)
                .real(column("total_capacity", FLOAT32, "the sum of capacity").in(rates), EpisodeHead::totalCapacity)
                .integers(column("edge_u", INT16, "each edge's lower node").by(EDGE), EpisodeHead::edgeU)
                .integers(column("edge_v", INT16, "each edge's higher node").by(EDGE), EpisodeHead::edgeV);
        links.accept(table);
        return table.integers(
                        column("node_role", INT8, "0 for a possible source or sink, 1 for aggregation, 2 for core")
                                .by(NODE),
                        EpisodeHead::nodeRole)
                .reals(
                        column("node_x", FLOAT32, "horizontal positions for a drawing, in [0, 1]")
                                .by(NODE),
                        EpisodeHead::nodeX)
                .reals(
                        column("node_y", FLOAT32, "vertical positions for a drawing, in [0, 1]")
                                .by(NODE),
                        EpisodeHead::nodeY)
                .integers(
                        column("flow_source", INT16, "each flow's first node").by(ColumnAxis.FLOW),
                        EpisodeHead::flowSource)
                .integers(
                        column("flow_sink", INT16, "each flow's last node").by(ColumnAxis.FLOW), EpisodeHead::flowSink)
                .reals(
                        column("flow_mean_rate", FLOAT32, "each flow's " + rateInWords + ", on average")
                                .by(ColumnAxis.FLOW)
                                .in(rates),
                        EpisodeHead::flowMeanRate)
                .reals(
                        column("flow_idle_rate", FLOAT32, "each flow's " + rateInWords + " while idle")
                                .by(ColumnAxis.FLOW)
                                .in(rates),
                        EpisodeHead::flowIdleRate)
                .reals(
                        column("flow_burst_rate", FLOAT32, "each flow's " + rateInWords + " in a burst")
                                .by(ColumnAxis.FLOW)
                                .in(rates),
                        EpisodeHead::flowBurstRate)
                .real(
                        column("p_idle_to_burst", FLOAT32, "the chance in a step that an idle flow starts a burst"),
                        EpisodeHead::pIdleToBurst)
                .real(
                        column("p_burst_to_idle", FLOAT32, "the chance in a step that a burst ends"),
                        EpisodeHead::pBurstToIdle)
                .check(EpisodeTables::isAsPlanned)
                .small()
                .bytesPerRow(size -> 14.0 * size.nodes() + 10.0 * size.flows());
    }

    public static TableBuilder<Within<TopologyEvents, TopologyEvents.Row>> events() {
        return new TableBuilder<>(
                        TableNames.EVENTS,
                        "topology event",
                        RowSource.itemsOf(TopologyEvents.class, TopologyEvents::events))
                .integer(EPISODE_ID, row -> row.event().episodeId())
                .text(
                        column("kind", STRING, "link_failure, link_degradation or node_failure"),
                        row -> row.item().kind())
                .integer(
                        column("start", INT32, "the first step in which it is active")
                                .in(STEPS),
                        row -> row.item().start())
                .integer(
                        column("end", INT32, "the first step in which it no longer is")
                                .in(STEPS),
                        row -> row.item().end())
                .integer(
                        column("node", INT16, "the failed node, or -1"),
                        row -> row.item().node())
                .integer(
                        column("edge_u", INT16, "the edge's lower node, or -1"),
                        row -> row.item().edgeU())
                .integer(
                        column("edge_v", INT16, "the edge's higher node, or -1"),
                        row -> row.item().edgeV())
                .real(
                        column("factor", FLOAT32, "the share of capacity that is left"),
                        row -> row.item().factor())
                .order(RowOrder.TOPOLOGY_EVENTS)
                .small();
    }

    private static void isAsPlanned(StoredRow row, EpisodeAudit episode) {
        EpisodeSpec spec = episode.outline().spec();
        row.requireEqual("cell_id", spec.cellId(), "the plan has");
        row.requireEqual("replicate", spec.replicate(), "the plan has");
        row.requireEqual("steps", spec.steps(), "the plan has");
        row.requireEqual("tracked_flows", episode.outline().size().trackedFlows(), "the plan has");
        if (!row.getString("split").equals(spec.split())) {
            throw row.broken("the plan puts it in " + spec.split());
        }
    }
}
