/** Transfers: when they start, how large they are, which are open, and how long each would take alone. */
package io.netloom.model.packet.transfers;
