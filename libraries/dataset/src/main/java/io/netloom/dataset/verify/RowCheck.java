package io.netloom.dataset.verify;

import io.netloom.dataset.Commit;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.Table;
import io.netloom.schemas.spec.EpisodeSpec;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Walks all tables of a shard together: every row is there once and in order, and packets are conserved. */
final class RowCheck {
    private final Map<Table, CheckedTable> tables = new EnumMap<>(Table.class);

    private RowCheck() {}

    static Optional<Problem> firstProblem(Dataset dataset, Commit commit) throws IOException {
        RowCheck check = new RowCheck();
        int end = commit.firstEpisode() + commit.episodeCount();
        try {
            for (Table table : dataset.tables()) {
                check.tables.put(table, new CheckedTable(dataset.part(table, commit.shard()), table));
            }
            for (int id = commit.firstEpisode(); id < end; id++) {
                check.episode(dataset.sweep().plan().episode(id));
            }
            check.tables.forEach((table, rows) -> {
                if (table == Table.EVENTS || table == Table.FLOW_PATHS) {
                    staysInShard(rows, commit.firstEpisode(), end);
                }
                rows.end();
            });
            return Optional.empty();
        } catch (CheckedTable.Broken e) {
            return Optional.of(e.problem);
        } finally {
            for (CheckedTable table : check.tables.values()) {
                table.row.close();
            }
        }
    }

    /** The plan does not say how many rows these tables have. */
    private static void staysInShard(CheckedTable table, int first, int end) {
        for (int last = first; table.row.next(); ) {
            int id = table.row.getInt("episode_id");
            table.require(id >= last && id < end, "a row is out of order, or belongs to another shard");
            last = id;
        }
    }

    private CheckedTable table(Table table) {
        return Objects.requireNonNull(tables.get(table));
    }

    private void episode(EpisodeSpec spec) {
        CheckedTable head = table(Table.EPISODES);
        head.next(spec.episodeId());
        head.requireEqual("cell_id", spec.cellId(), "the plan has");
        head.requireEqual("replicate", spec.replicate(), "the plan has");
        head.requireEqual("steps", spec.steps(), "the plan has");
        head.require(head.row.getString("split").equals(spec.split()), "the plan puts it in " + spec.split());
        int flows = head.row.length("flow_source");
        head.requireEqual("n_flows", flows, "flow_source has");
        head.requireEqual("tracked_flows", Math.min(flows, spec.telemetry().trackedFlows()), "the plan has");
        for (String router : spec.routers()) {
            router(spec, router, head);
        }
    }

    private void router(EpisodeSpec spec, String router, CheckedTable head) {
        int id = spec.episodeId();
        int nodes = head.row.getInt("n_nodes");
        int[] capacity = head.row.getInts("capacity");
        Account network = new Account();
        Account[] tracked = new Account[head.row.getInt("tracked_flows")];
        Arrays.setAll(tracked, flow -> new Account());
        CheckedTable steps = table(Table.NETWORK_TELEMETRY);
        CheckedTable links = table(Table.LINK_TELEMETRY);
        CheckedTable flows = table(Table.FLOW_TELEMETRY);
        for (int step = 0; step < spec.steps(); step++) {
            steps.next(id, router, step);
            network.addStep(steps);
            addsUp(steps, "queue_depth", nodes, "queued");
            addsUp(steps, "node_dropped", nodes, "dropped");
            links.next(id, router, step);
            fits(links, "load_uv", capacity);
            fits(links, "load_vu", capacity);
            for (int flow = 0; flow < tracked.length; flow++) {
                flows.next(id, router, step, flow);
                tracked[flow].addStep(flows);
            }
            if (router.equals(Table.FIELD_ROUTER) && step % spec.telemetry().fieldStride() == 0) {
                CheckedTable field = table(Table.POTENTIAL_FIELD);
                field.next(id, step);
                field.require(
                        field.row.length("potential") == tracked.length * nodes, "potential has the wrong length");
            }
        }
        summaries(id, router, head.row.getInt("n_flows"), network, tracked);
    }

    private void summaries(int id, String router, int flowCount, Account network, Account[] tracked) {
        CheckedTable flows = table(Table.FLOW_SUMMARY);
        Account all = new Account();
        for (int flow = 0; flow < flowCount; flow++) {
            flows.next(id, router, flow);
            all.addSummary(flows);
            if (flow < tracked.length) {
                tracked[flow].matches(flows, "flow_telemetry");
            }
        }
        CheckedTable total = table(Table.ROUTER_SUMMARY);
        total.next(id, router);
        new Account().addSummary(total);
        network.matches(total, "network_telemetry");
        all.matches(total, "flow_summary");
    }

    private static void addsUp(CheckedTable table, String list, int nodes, String total) {
        int[] values = table.row.getInts(list);
        long sum = 0;
        for (int value : values) {
            sum += value;
        }
        if (values.length != nodes || sum != table.row.getInt(total)) {
            throw table.broken(list + " has " + values.length + " values that add up to " + sum + ", but there are "
                    + nodes + " nodes and " + total + " is " + table.row.getInt(total));
        }
    }

    private static void fits(CheckedTable table, String list, int[] capacity) {
        int[] load = table.row.getInts(list);
        table.require(load.length == capacity.length, "a load is not one value for each edge");
        for (int edge = 0; edge < load.length; edge++) {
            if (load[edge] < 0 || load[edge] > capacity[edge]) {
                throw table.broken(
                        list + " is " + load[edge] + " on edge " + edge + ", whose capacity is " + capacity[edge]);
            }
        }
    }
}
