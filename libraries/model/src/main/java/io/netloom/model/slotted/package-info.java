/** The slotted engine: it draws an episode's scenario, runs it step by step under each router, and reports the telemetry. */
package io.netloom.model.slotted;
