/** The {@code tensor} kind: one padded array for each split. */
package io.netloom.mlready.kind.tensor;
