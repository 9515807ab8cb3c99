/**
 * Parquet, column by column, from and to primitive arrays. {@link io.netloom.dataset.parquet.ParquetInput} reads the
 * files of any common writer. {@link io.netloom.dataset.parquet.ParquetOutput} and {@link
 * io.netloom.dataset.parquet.RowWiseOutput} write the same bytes for the same rows in every JVM. None needs Hadoop.
 */
package io.netloom.dataset.parquet;
