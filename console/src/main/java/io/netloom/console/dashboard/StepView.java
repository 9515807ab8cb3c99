package io.netloom.console.dashboard;

import io.netloom.schemas.telemetry.Step;

/** What the page draws of one step: columns of {@code network_telemetry} and {@code link_telemetry}. */
record StepView(
        String router,
        int step,
        int delivered,
        int dropped,
        int queued,
        float meanDelay,
        short[] queueDepth,
        short[] nodeDropped,
        short[] loadUv,
        short[] loadVu) {

    /** A row of {@code potential_field}. */
    record FieldView(int step, float[] potential) {}

    static StepView of(Step step) {
        return new StepView(
                step.router(),
                step.step(),
                step.delivered(),
                step.dropped(),
                step.queued(),
                step.meanDelay(),
                step.queueDepth(),
                step.nodeDropped(),
                step.loadUv(),
                step.loadVu());
    }
}
