/**
 * Simulates an episode. {@link io.netloom.model.slotted.Episode} draws the scenario, runs it under each router and
 * reports the telemetry. It knows nothing of Kafka.
 */
package io.netloom.model.slotted;
