/** The packet engine's tables. */
package io.netloom.model.packet.tables;
