package io.netloom.console.tap;

import io.netloom.schemas.telemetry.Step;

/** Small step events whose values follow from the step's number. */
final class Steps {
    private Steps() {}

    /** The delay is NaN at step 0. */
    static Step of(int episode, String router, int step) {
        int[] one = {step};
        float delay = step == 0 ? Float.NaN : step + 0.1f;
        var flows = new Step.TrackedFlows(new short[] {1}, one, one, one, one, one, one, new float[] {delay}, one);
        short[] nodes = {(short) step, 7};
        short[] edges = {3};
        return new Step(
                "r1",
                episode,
                router,
                step,
                9,
                8,
                step,
                1,
                2,
                3,
                delay,
                0,
                nodes,
                nodes,
                edges,
                edges,
                flows,
                new float[] {0, Float.NaN});
    }
}
