/** Topology files: from whatever a file says to the simple, connected graph that is simulated. */
package io.netloom.sweep.topology;
