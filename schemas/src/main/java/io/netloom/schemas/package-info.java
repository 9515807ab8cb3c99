/**
 * The contract between netloom's processes. {@code spec} describes work, {@code telemetry} its output and {@code
 * control} its coordination; {@code avro} turns them into bytes.
 */
package io.netloom.schemas;
