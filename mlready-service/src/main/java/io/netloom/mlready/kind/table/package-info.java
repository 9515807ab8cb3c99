/** The {@code table} kind: a Parquet file for each object. */
package io.netloom.mlready.kind.table;
