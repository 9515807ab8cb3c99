/** Output ports: their queues, schedulers and wires. A hop costs one event, at which the packet lands. */
package io.netloom.model.packet.ports;
