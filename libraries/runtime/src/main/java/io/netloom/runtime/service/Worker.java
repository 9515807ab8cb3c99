package io.netloom.runtime.service;

import java.util.Optional;

/** Something that a service keeps running. */
public interface Worker extends AutoCloseable {
    /** What ended the worker, if anything has. */
    Optional<Throwable> failure();

    /** Begins to hand work back, and returns at once, so that all workers can stop side by side. */
    void stop();

    @Override
    void close();
}
