/**
 * The contract between netloom's processes. {@code spec} describes work, {@code telemetry} its output and {@code
 * control} its coordination; {@code wire} turns them into Avro, and {@code kafka} carries them.
 */
package io.netloom.schemas;
