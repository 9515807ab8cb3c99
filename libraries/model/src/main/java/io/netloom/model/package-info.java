/**
 * What is simulated. An {@link io.netloom.model.Engine} turns a spec into telemetry, and says which routers and tables it
 * has. {@code topology}, {@code traffic} and {@code dynamics} draw what any engine meets; {@code slotted} is an engine.
 */
package io.netloom.model;
