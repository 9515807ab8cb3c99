/**
 * The packet engine: a discrete-event simulator in continuous time. {@code sources} make packets, {@code ports} hold and
 * send them, {@code clock} orders the events, and {@code accounts} keep what became of them.
 */
package io.netloom.model.packet;
