/** The shards of a netloom dataset, with their tables joined by key and the columns that follow from them. */
package io.netloom.mlready.source.shard;
