package io.netloom.dataset.table;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.StepEvent;
import org.jspecify.annotations.Nullable;

/** An episode whose head agrees with the plan. The lengths of lists that become columns are checked as they are written.
 *
 * @param queuesByLink empty for an engine that has no {@code link_summary}
 */
record EpisodeShape(EpisodeOutline outline, short[] queuesByLink) {
    static EpisodeShape of(EpisodeHead head, EpisodeOutline plan) {
        var shape = new EpisodeShape(
                plan.drawn(head.nodeX().length, head.edgeU().length, head.flowSource().length),
                head.packets() == null ? new short[0] : head.packets().linkQueues());
        EpisodeSpec planned = plan.spec();
        shape.planned(
                "having real units", head.packets() != null, planned.network().packets() != null);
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
        shape.planned("tracked_flows", head.trackedFlows(), shape.outline.size().trackedFlows());
        shape.planned("field_stride", head.fieldStride(), planned.telemetry().fieldStride());
        return shape;
    }

    long flows() {
        return outline.size().flows();
    }

    void check(StepEvent step) {
        if (!outline.logsField(step)) {
            length("potential", step.potential().length, 0);
        }
        int tracked = outline.size().trackedFlows();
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
        if (step instanceof PacketStep packets) {
            check(packets.connections(), tracked);
        }
    }

    private void check(PacketStep.@Nullable TrackedConnections each, int tracked) {
        planned("having transfers", each != null, outline.spec().transfers().isPresent());
        if (each != null) {
            length("open_transfers", each.openTransfers().length, tracked);
            length("window", each.window().length, tracked);
            length("rtt", each.rtt().length, tracked);
        }
    }

    private void planned(String column, Object given, Object planned) {
        if (!given.equals(planned)) {
            throw new BadTelemetry(
                    outline.spec().episodeId(), column + " is " + given + ", but the plan has " + planned);
        }
    }

    private void length(String column, int given, int expected) {
        if (given != expected) {
            throw new BadTelemetry(outline.spec().episodeId(), column + " has " + given + " values, not " + expected);
        }
    }
}
