/**
 * A {@link io.netloom.dataset.Dataset} is a store with its claim, commits and manifest, and a {@link
 * io.netloom.dataset.ShardWriter} turns telemetry into one committed shard. The store is the truth: nothing here knows of
 * a broker.
 */
package io.netloom.dataset;
