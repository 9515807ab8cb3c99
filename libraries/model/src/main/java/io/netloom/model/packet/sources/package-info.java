/** When flows offer packets, and of what size. */
package io.netloom.model.packet.sources;
