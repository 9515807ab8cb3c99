/** The sweep: its file, its limits, and the plan of cells, episodes, splits and shards that follows from it. */
package io.netloom.sweep;
