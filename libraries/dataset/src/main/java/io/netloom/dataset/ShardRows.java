package io.netloom.dataset;

import io.netloom.dataset.parquet.ParquetOutput;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.RouterSummary;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.schemas.telemetry.TopologyEvents;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns checked telemetry into rows. The big tables' columns are filled in the order that {@link Table} declares. */
final class ShardRows {
    private final RecordRows<EpisodeHead> episodes;
    private final RecordRows<TopologyEvents.Row> events;
    private final RecordRows<RouterSummary> routers;
    private final RecordRows<FlowSummaries.Row> summaries;
    private final ParquetOutput flows;
    private final ParquetOutput network;
    private final ParquetOutput links;
    private final @Nullable ParquetOutput field;
    private final @Nullable ParquetOutput paths;
    private final int fieldStride;

    ShardRows(Sweep sweep, OpenParts parts, StagingFolder staging) throws IOException {
        episodes = new RecordRows<>(
                parts.rowWise(staging, Table.EPISODES),
                Table.EPISODES,
                EpisodeHead.class,
                "n_nodes",
                "n_edges",
                "n_flows");
        events = new RecordRows<>(
                parts.rowWise(staging, Table.EVENTS), Table.EVENTS, TopologyEvents.Row.class, "episode_id");
        routers = new RecordRows<>(
                parts.rowWise(staging, Table.ROUTER_SUMMARY), Table.ROUTER_SUMMARY, RouterSummary.class);
        summaries = new RecordRows<>(
                parts.rowWise(staging, Table.FLOW_SUMMARY),
                Table.FLOW_SUMMARY,
                FlowSummaries.Row.class,
                "episode_id",
                "router");
        flows = parts.columnWise(staging, Table.FLOW_TELEMETRY);
        network = parts.columnWise(staging, Table.NETWORK_TELEMETRY);
        links = parts.columnWise(staging, Table.LINK_TELEMETRY);
        List<Table> tables = Table.of(sweep);
        field = tables.contains(Table.POTENTIAL_FIELD) ? parts.columnWise(staging, Table.POTENTIAL_FIELD) : null;
        paths = tables.contains(Table.FLOW_PATHS) ? parts.columnWise(staging, Table.FLOW_PATHS) : null;
        fieldStride = sweep.telemetry().fieldStride();
    }

    void add(Telemetry event) throws IOException {
        if (event instanceof Step step) {
            addNetwork(step);
            addLinks(step);
            addFlows(step);
            addField(step);
        } else if (event instanceof EpisodeHead head) {
            episodes.add(head, head.nodeX().length, head.edgeU().length, head.flowSource().length);
        } else if (event instanceof TopologyEvents some) {
            for (TopologyEvents.Row row : some.events()) {
                events.add(row, some.episodeId());
            }
        } else if (event instanceof FlowSummaries some) {
            for (FlowSummaries.Row row : some.flows()) {
                summaries.add(row, some.episodeId(), some.router());
            }
        } else if (event instanceof RouterSummary summary) {
            routers.add(summary);
        } else if (event instanceof FlowPaths some && paths != null) {
            for (FlowPaths.Row row : some.paths()) {
                addKeys(paths, some.episodeId(), some.router(), some.step());
                paths.column(3).addLong(row.flow());
                paths.column(4).addList(row.path());
                paths.endRow();
            }
        }
    }

    private static void addKeys(ParquetOutput table, int episode, String router, int step) {
        table.column(0).addLong(episode);
        table.column(1).addString(router);
        table.column(2).addLong(step);
    }

    private void addNetwork(Step step) throws IOException {
        addKeys(network, step.episodeId(), step.router(), step.step());
        network.column(3).addLong(step.offered());
        network.column(4).addLong(step.admitted());
        network.column(5).addLong(step.delivered());
        network.column(6).addLong(step.dropped());
        network.column(7).addLong(step.queued());
        network.column(8).addLong(step.inTransit());
        network.column(9).addFloat(step.meanDelay());
        network.column(10).addLong(step.routeChanges());
        network.column(11).addList(step.queueDepth());
        network.column(12).addList(step.nodeDropped());
        network.endRow();
    }

    private void addLinks(Step step) throws IOException {
        addKeys(links, step.episodeId(), step.router(), step.step());
        links.column(3).addList(step.loadUv());
        links.column(4).addList(step.loadVu());
        links.endRow();
    }

    private void addFlows(Step step) throws IOException {
        Step.TrackedFlows tracked = step.flows();
        for (int flow = 0; flow < tracked.offered().length; flow++) {
            addKeys(flows, step.episodeId(), step.router(), step.step());
            flows.column(3).addLong(flow);
            flows.column(4).addLong(tracked.mmppState()[flow]);
            flows.column(5).addLong(tracked.offered()[flow]);
            flows.column(6).addLong(tracked.admitted()[flow]);
            flows.column(7).addLong(tracked.delivered()[flow]);
            flows.column(8).addLong(tracked.dropped()[flow]);
            flows.column(9).addLong(tracked.queued()[flow]);
            flows.column(10).addLong(tracked.inTransit()[flow]);
            flows.column(11).addFloat(tracked.meanDelay()[flow]);
            flows.column(12).addLong(tracked.routeChanges()[flow]);
            flows.endRow();
        }
    }

    private void addField(Step step) throws IOException {
        if (field != null && EpisodeOrder.logsField(step, fieldStride)) {
            field.column(0).addLong(step.episodeId());
            field.column(1).addLong(step.step());
            field.column(2).addList(step.potential(), 0, step.potential().length);
            field.endRow();
        }
    }
}
