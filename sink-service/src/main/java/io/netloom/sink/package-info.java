/**
 * The sink. {@code ledger} decides what to simulate and when a shard is whole, {@code streams} runs it on Kafka
 * Streams, and {@code writer} commits whole shards. {@code service} is the Quarkus shell.
 */
package io.netloom.sink;
