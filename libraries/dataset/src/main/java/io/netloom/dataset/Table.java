package io.netloom.dataset;

import static io.netloom.dataset.Field.ADMITTED;
import static io.netloom.dataset.Field.DELIVERED;
import static io.netloom.dataset.Field.DROPPED;
import static io.netloom.dataset.Field.EPISODE_ID;
import static io.netloom.dataset.Field.FLOW;
import static io.netloom.dataset.Field.IN_FLIGHT;
import static io.netloom.dataset.Field.IN_TRANSIT;
import static io.netloom.dataset.Field.LOSS_RATIO;
import static io.netloom.dataset.Field.MEAN_DELAY;
import static io.netloom.dataset.Field.OFFERED;
import static io.netloom.dataset.Field.P99_DELAY;
import static io.netloom.dataset.Field.QUEUED;
import static io.netloom.dataset.Field.ROUTER;
import static io.netloom.dataset.Field.ROUTE_CHANGES;
import static io.netloom.dataset.Field.STEP;
import static io.netloom.dataset.Field.list;
import static io.netloom.dataset.Field.scalar;
import static io.netloom.dataset.parquet.ValueType.FLOAT32;
import static io.netloom.dataset.parquet.ValueType.INT16;
import static io.netloom.dataset.parquet.ValueType.INT32;
import static io.netloom.dataset.parquet.ValueType.INT8;
import static io.netloom.dataset.parquet.ValueType.STRING;

import io.netloom.dataset.parquet.Column;
import io.netloom.sweep.Sweep;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The tables and their columns, in order. Schemas, writers, checks and the dataset card all follow from this. */
public enum Table {
    EPISODES(
            "episode",
            EPISODE_ID,
            scalar("cell_id", INT16, "the combination of the five factors"),
            scalar("replicate", INT16, "which repeat of its cell the episode is"),
            scalar("split", STRING, "train, validation, test, or the name of a holdout rule"),
            scalar("topology", STRING, "the generator or the file's level"),
            scalar("size", INT16, "the number of nodes asked for"),
            scalar("traffic_profile", STRING, "the level of burstiness"),
            scalar("load_level", STRING, "the level of load"),
            scalar("dynamics_level", STRING, "the level of failures"),
            scalar("n_nodes", INT16, "nodes in the graph"),
            scalar("n_edges", INT32, "undirected edges in the graph"),
            scalar("n_flows", INT16, "flows in the episode"),
            scalar("tracked_flows", INT16, "how many of the first flows are in flow_telemetry"),
            scalar("steps", INT32, "the episode's length"),
            scalar("field_stride", INT16, "steps between rows of potential_field"),
            scalar("offered_load", FLOAT32, "the sum of the flows' mean rates over total_capacity"),
            scalar("total_capacity", FLOAT32, "the sum of capacity"),
            list("edge_u", INT16, "each edge's lower node"),
            list("edge_v", INT16, "each edge's higher node"),
            list("capacity", INT16, "packets a step that each edge carries each way"),
            list("latency", INT16, "steps that each edge takes"),
            list("node_role", INT8, "0 for a possible source or sink, 1 for aggregation, 2 for core"),
            list("node_x", FLOAT32, "horizontal positions for a drawing, in [0, 1]"),
            list("node_y", FLOAT32, "vertical positions for a drawing, in [0, 1]"),
            list("flow_source", INT16, "each flow's first node"),
            list("flow_sink", INT16, "each flow's last node"),
            list("flow_mean_rate", FLOAT32, "each flow's packets a step, on average"),
            list("flow_idle_rate", FLOAT32, "each flow's packets a step while idle"),
            list("flow_burst_rate", FLOAT32, "each flow's packets a step in a burst"),
            scalar("p_idle_to_burst", FLOAT32, "the chance in a step that an idle flow starts a burst"),
            scalar("p_burst_to_idle", FLOAT32, "the chance in a step that a burst ends")),
    EVENTS(
            "topology event",
            EPISODE_ID,
            scalar("kind", STRING, "link_failure, link_degradation or node_failure"),
            scalar("start", INT32, "the first step in which it is active"),
            scalar("end", INT32, "the first step in which it no longer is"),
            scalar("node", INT16, "the failed node, or -1"),
            scalar("edge_u", INT16, "the edge's lower node, or -1"),
            scalar("edge_v", INT16, "the edge's higher node, or -1"),
            scalar("factor", FLOAT32, "the share of capacity that is left")),
    ROUTER_SUMMARY(
            "episode and router",
            EPISODE_ID,
            ROUTER,
            OFFERED,
            DELIVERED,
            DROPPED,
            IN_FLIGHT,
            LOSS_RATIO,
            MEAN_DELAY,
            P99_DELAY,
            scalar("mean_queue", FLOAT32, "the mean of queue_depth over nodes and steps"),
            scalar("max_queue", INT32, "the largest queue_depth"),
            scalar("link_utilisation", FLOAT32, "packets sent over the capacity in force"),
            scalar("link_saturation", FLOAT32, "the share of live links' steps that used all capacity"),
            ROUTE_CHANGES),
    FLOW_SUMMARY(
            "episode, router and flow",
            EPISODE_ID,
            ROUTER,
            FLOW,
            scalar("source", INT16, "the flow's first node"),
            scalar("sink", INT16, "the flow's last node"),
            scalar("mean_rate", FLOAT32, "packets a step, on average"),
            scalar("min_hops", INT16, "the fewest links from source to sink on the intact graph"),
            scalar("min_latency", INT16, "the least latency from source to sink on the intact graph"),
            OFFERED,
            DELIVERED,
            DROPPED,
            IN_FLIGHT,
            LOSS_RATIO,
            MEAN_DELAY,
            scalar("delay_std", FLOAT32, "the standard deviation of delay, dividing by n"),
            scalar("p50_delay", FLOAT32, "the median of delay"),
            scalar("p95_delay", FLOAT32, "the 95th percentile of delay"),
            P99_DELAY,
            scalar("max_delay", INT32, "the longest delay, or 0 if nothing was delivered"),
            scalar("mean_queueing_delay", FLOAT32, "the part of mean_delay spent in buffers"),
            scalar("mean_path_latency", FLOAT32, "the part of mean_delay spent on links"),
            scalar("mean_hops", FLOAT32, "links crossed by a delivered packet, on average"),
            ROUTE_CHANGES),
    FLOW_TELEMETRY(
            "episode, router, step and tracked flow",
            EPISODE_ID,
            ROUTER,
            STEP,
            FLOW,
            scalar("mmpp_state", INT8, "0 while idle, 1 in a burst"),
            OFFERED,
            ADMITTED,
            DELIVERED,
            DROPPED,
            QUEUED,
            IN_TRANSIT,
            MEAN_DELAY,
            ROUTE_CHANGES),
    NETWORK_TELEMETRY(
            "episode, router and step",
            EPISODE_ID,
            ROUTER,
            STEP,
            OFFERED,
            ADMITTED,
            DELIVERED,
            DROPPED,
            QUEUED,
            IN_TRANSIT,
            MEAN_DELAY,
            ROUTE_CHANGES,
            list("queue_depth", INT16, "packets in each node's buffer at the end of the step"),
            list("node_dropped", INT16, "packets dropped at each node")),
    LINK_TELEMETRY(
            "episode, router and step",
            EPISODE_ID,
            ROUTER,
            STEP,
            list("load_uv", INT16, "packets sent on each edge from edge_u to edge_v"),
            list("load_vu", INT16, "packets sent on each edge from edge_v to edge_u")),
    POTENTIAL_FIELD(
            "episode and logged step",
            EPISODE_ID,
            STEP,
            list("potential", FLOAT32, "the field at every node for each tracked flow's sink, flow after flow")),
    FLOW_PATHS(
            "episode, router, step and flow whose path is new",
            EPISODE_ID,
            ROUTER,
            STEP,
            FLOW,
            list("path", INT16, "the nodes of the flow's preferred path"));

    /** The one router that has a field to log. */
    public static final String FIELD_ROUTER = "potential";

    private final String oneRowPer;

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<Field> fields;

    Table(String oneRowPer, Field... fields) {
        this.oneRowPer = oneRowPer;
        this.fields = List.of(fields);
    }

    /** The tables that a sweep's dataset has. */
    public static List<Table> of(Sweep sweep) {
        return Arrays.stream(values())
                .filter(table -> table != POTENTIAL_FIELD || sweep.routers().contains(FIELD_ROUTER))
                .filter(table -> table != FLOW_PATHS || sweep.telemetry().paths())
                .toList();
    }

    public static Optional<Table> named(String id) {
        return Arrays.stream(values()).filter(table -> table.id().equals(id)).findFirst();
    }

    /** The table's name and folder, such as {@code flow_summary}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public List<Column> columns() {
        return fields.stream().map(Field::column).toList();
    }

    /** Those of {@code episode_id}, {@code router}, {@code step} and {@code flow} that the table has. */
    public List<String> keys() {
        return fields.stream()
                .filter(List.of(EPISODE_ID, ROUTER, STEP, FLOW)::contains)
                .map(field -> field.column().name())
                .toList();
    }

    public List<Field> fields() {
        return fields;
    }

    public String oneRowPer() {
        return oneRowPer;
    }
}
