/**
 * The ledger as a state machine with no clock and no I/O: events go in, and events and saved state come out. It counts
 * time in beats, one for each tick that it reads.
 */
package io.netloom.sink.ledger;
