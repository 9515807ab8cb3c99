/** Samples in memory: a few thousand at a time, column by column, in primitive arrays. */
package io.netloom.mlready.column;
