/** Turns a shard's telemetry into Parquet, as its tables' specs say, and checks that none is missing. */
package io.netloom.dataset.table;
