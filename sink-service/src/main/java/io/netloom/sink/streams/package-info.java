/** Runs the ledger on Kafka Streams, so that its state, its outputs and its place in its inputs change together. */
package io.netloom.sink.streams;
