/** Where packets are (in buffers or on links) and what became of them, all in primitive arrays. */
package io.netloom.model.slotted.packets;
