/** Turns jobs from the queue into events on {@code steps}, and tells the ledger how each try goes. */
package io.netloom.simulator.worker;
