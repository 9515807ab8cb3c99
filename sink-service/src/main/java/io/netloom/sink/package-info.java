/**
 * The sink. {@code ledger} decides what to simulate and when a shard is whole, {@code streams} runs it on Kafka
 * Streams, and {@code writer} commits whole shards. {@code service} starts it as a process.
 */
package io.netloom.sink;
