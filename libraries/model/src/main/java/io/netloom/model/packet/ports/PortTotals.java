package io.netloom.model.packet.ports;

/**
 * The packets that a port holds at one tick, and its running sums.
 *
 * @param sentBits includes the part of a packet that is on the wire by then
 */
public record PortTotals(int held, long sent, long dropped, long sentBits) {}
