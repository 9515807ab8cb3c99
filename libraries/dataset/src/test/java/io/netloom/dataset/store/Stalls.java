package io.netloom.dataset.store;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A writer is stalled by doing the others' work inside its callback. */
public final class Stalls {
    /** Two steps of staging, one for each of the nine tables, and three of the commit. */
    public static final int STEPS = 2 + 9 + 3;

    private Stalls() {}

    /** Steps are counted from 0. */
    public static Consumer<CommitStep> at(int stall, Runnable meanwhile) {
        var steps = new AtomicInteger();
        return step -> {
            if (steps.getAndIncrement() == stall) {
                meanwhile.run();
            }
        };
    }

    public static Consumer<CommitStep> at(CommitStep stall, Runnable meanwhile) {
        var done = new AtomicBoolean();
        return step -> {
            if (step == stall && !done.getAndSet(true)) {
                meanwhile.run();
            }
        };
    }
}
