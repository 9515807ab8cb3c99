/** The {@code mlready} folder: who may change it, how a generation is published, and what describes one. */
package io.netloom.mlready.store;
