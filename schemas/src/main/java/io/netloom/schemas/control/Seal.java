package io.netloom.schemas.control;

import io.netloom.schemas.spec.SweepSpec;
import java.util.List;

/** Work for a writer, on {@code seals}. */
public sealed interface Seal extends QueuedWork {

    record OpenDataset(String run, String dataset, SweepSpec sweep) implements Seal {}

    /**
     * One finished attempt for each episode of a shard, in order. {@code identity} is the sweep's, so that a late seal
     * cannot land in a folder that another sweep has claimed since.
     */
    record WholeShard(String run, String dataset, String identity, int shard, List<Attempt> attempts) implements Seal {}
}
