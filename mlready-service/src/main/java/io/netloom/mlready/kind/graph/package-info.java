/** The {@code graph} kind: a chunk of graphs for each part, under PyTorch Geometric's names. */
package io.netloom.mlready.kind.graph;
