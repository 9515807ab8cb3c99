/**
 * {@code netloom tap}: reads the {@code steps} topic from outside every group, so that the pipeline never waits for it,
 * and prints the steps as JSON Lines or as a table.
 */
package io.netloom.console.tap;
