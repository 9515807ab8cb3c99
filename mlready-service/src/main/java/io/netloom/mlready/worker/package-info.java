/** Follows shard notices. A notice is only a prompt to look at a dataset's commits, so their order does not matter. */
package io.netloom.mlready.worker;
