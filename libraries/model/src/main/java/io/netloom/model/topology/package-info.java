/** An episode's graph: the six generators, the adjacency that the hot loops read, and distances to sinks. */
package io.netloom.model.topology;
