/** Time in ticks, and the order of events. */
package io.netloom.model.packet.clock;
