package io.netloom.schemas.control;

/**
 * A shard is committed in the folder {@code dataset} under the sinks' output folder, on {@code shards}. The ledger
 * repeats the final notice with {@code last} set, until it hears that the caches are finished.
 */
public record ShardNotice(String run, String dataset, int shard, boolean last) implements QueuedWork {}
