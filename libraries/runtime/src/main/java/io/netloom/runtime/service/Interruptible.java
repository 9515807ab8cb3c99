package io.netloom.runtime.service;

import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Work that can be interrupted once, and only while it runs. Unlike a cancelled future, it can still be waited for. */
final class Interruptible implements Callable<Boolean> {
    private final BooleanSupplier work;
    private @Nullable Thread runner;

    Interruptible(BooleanSupplier work) {
        this.work = work;
    }

    @Override
    public Boolean call() {
        runOn(Thread.currentThread());
        try {
            return work.getAsBoolean();
        } finally {
            runOn(null);
            Thread.interrupted();
        }
    }

    synchronized void interrupt() {
        if (runner != null) {
            runner.interrupt();
            runner = null;
        }
    }

    private synchronized void runOn(@Nullable Thread thread) {
        runner = thread;
    }
}
