/** Moves packets from buffers onto links, each to the first of the router's choices that has room. */
package io.netloom.model.slotted.forwarding;
