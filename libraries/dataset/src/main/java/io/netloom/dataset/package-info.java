/**
 * A dataset on disk. {@link io.netloom.dataset.Table} declares the columns, {@link io.netloom.dataset.Dataset} is the
 * folder with its claim, commits and manifest, and a {@link io.netloom.dataset.ShardWriter} turns telemetry into one
 * committed shard. The folder is the truth: nothing here knows of a broker.
 *
 * <p>Any number of processes may work in one folder, and any may die or stall anywhere. {@code Staging} explains how.
 */
package io.netloom.dataset;
