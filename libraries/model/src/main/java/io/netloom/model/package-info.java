/**
 * What is simulated. An {@link io.netloom.model.Engine} turns a spec into telemetry, and says which routers and tables it
 * has. {@code topology}, {@code traffic} and {@code dynamics} draw what any engine meets; {@code slotted} and {@code packet} are engines,
 * which share {@code routing} and the {@code standard} tables.
 */
package io.netloom.model;
