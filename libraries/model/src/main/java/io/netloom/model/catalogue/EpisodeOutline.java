package io.netloom.model.catalogue;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.StepEvent;
import java.util.List;

/** All that decides which rows an episode has. {@code routers} are the spec's, in its order. */
public record EpisodeOutline(EpisodeSpec spec, List<RouterTraits> routers, EpisodeSize size) {
    /** The same episode, with the graph and flows that were drawn for it. */
    public EpisodeOutline drawn(int nodes, int edges, int flows) {
        return new EpisodeOutline(spec, routers, EpisodeSize.of(spec, nodes, edges, flows));
    }

    public boolean hasField() {
        return routers.stream().anyMatch(RouterTraits::hasField);
    }

    /** Of the field in all of the episode's events. */
    public double fieldBytes() {
        return hasField()
                ? (double) Float.BYTES
                        * size.trackedFlows()
                        * size.nodes()
                        * spec.steps()
                        / spec.telemetry().fieldStride()
                : 0;
    }

    /** The demand matrices that it plays, or 0. */
    public int matrices() {
        return spec.stretch()
                .map(stretch -> (spec.steps() - 1) / stretch.stepsPerMatrix() + 1)
                .orElse(0);
    }

    /** Of the matrices in all of the episode's events. */
    public double matrixBytes() {
        return (double) Float.BYTES * matrices() * (double) size.flows();
    }

    public boolean logsField(StepEvent step) {
        if (step.step() % spec.telemetry().fieldStride() != 0) {
            return false;
        }
        int router = spec.routers().indexOf(step.router());
        return router >= 0 && routers.get(router).hasField();
    }
}
