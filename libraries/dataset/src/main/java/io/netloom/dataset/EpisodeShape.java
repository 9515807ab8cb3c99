package io.netloom.dataset;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.Step;

/** The lengths that an episode's arrays must have, from a head that agrees with the plan. */
record EpisodeShape(int episode, int nodes, int edges, int flows, int tracked, int fieldStride) {

    static EpisodeShape of(EpisodeHead head, EpisodeSpec planned) {
        int flows = head.flowSource().length;
        EpisodeShape shape = new EpisodeShape(
                planned.episodeId(),
                head.nodeX().length,
                head.edgeU().length,
                flows,
                Math.min(flows, planned.telemetry().trackedFlows()),
                planned.telemetry().fieldStride());
        shape.planned("cell_id", head.cellId(), planned.cellId());
        shape.planned("replicate", head.replicate(), planned.replicate());
        shape.planned("split", head.split(), planned.split());
        shape.planned("topology", head.topology(), planned.topology().name());
        shape.planned("size", head.size(), planned.topology().size());
        shape.planned(
                "traffic_profile", head.trafficProfile(), planned.traffic().name());
        shape.planned("load_level", head.loadLevel(), planned.load().name());
        shape.planned("dynamics_level", head.dynamicsLevel(), planned.dynamics().name());
        shape.planned("steps", head.steps(), planned.steps());
        shape.planned("tracked_flows", head.trackedFlows(), shape.tracked);
        shape.planned("field_stride", head.fieldStride(), shape.fieldStride);
        shape.length("edge_v", head.edgeV().length, shape.edges);
        shape.length("capacity", head.capacity().length, shape.edges);
        shape.length("latency", head.latency().length, shape.edges);
        shape.length("node_role", head.nodeRole().length, shape.nodes);
        shape.length("node_y", head.nodeY().length, shape.nodes);
        shape.length("flow_sink", head.flowSink().length, flows);
        shape.length("flow_mean_rate", head.flowMeanRate().length, flows);
        shape.length("flow_idle_rate", head.flowIdleRate().length, flows);
        shape.length("flow_burst_rate", head.flowBurstRate().length, flows);
        return shape;
    }

    void check(Step step) {
        length("queue_depth", step.queueDepth().length, nodes);
        length("node_dropped", step.nodeDropped().length, nodes);
        length("load_uv", step.loadUv().length, edges);
        length("load_vu", step.loadVu().length, edges);
        length("potential", step.potential().length, EpisodeOrder.logsField(step, fieldStride) ? tracked * nodes : 0);
        Step.TrackedFlows each = step.flows();
        length("mmpp_state", each.mmppState().length, tracked);
        length("offered", each.offered().length, tracked);
        length("admitted", each.admitted().length, tracked);
        length("delivered", each.delivered().length, tracked);
        length("dropped", each.dropped().length, tracked);
        length("queued", each.queued().length, tracked);
        length("in_transit", each.inTransit().length, tracked);
        length("mean_delay", each.meanDelay().length, tracked);
        length("route_changes", each.routeChanges().length, tracked);
    }

    private void planned(String column, Object given, Object planned) {
        if (!given.equals(planned)) {
            throw new BadTelemetry(episode, column + " is " + given + ", but the plan has " + planned);
        }
    }

    private void length(String column, int given, int expected) {
        if (given != expected) {
            throw new BadTelemetry(episode, column + " has " + given + " values, not " + expected);
        }
    }
}
