/** TCP as its RFCs give it, counted in whole segments. Nothing here knows of links, packets or a simulator. */
package io.netloom.model.packet.tcp;
