/**
 * How an engine declares a table. Parquet's schema, the writer, {@code verify}, the card, the plan and the caches all
 * follow from a {@link io.netloom.model.table.TableSpec}. Nothing here knows a file format.
 */
package io.netloom.model.table;
