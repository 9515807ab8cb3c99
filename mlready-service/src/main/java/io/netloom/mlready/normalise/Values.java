package io.netloom.mlready.normalise;

import java.io.IOException;
import java.util.function.Consumer;

/** A feature's train values, which may be far more than fit in memory. They can be read any number of times. */
@FunctionalInterface
public interface Values {
    void scan(Consumer<double[]> reader) throws IOException;
}
