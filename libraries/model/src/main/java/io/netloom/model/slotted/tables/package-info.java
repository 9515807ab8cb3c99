/** The slotted engine's tables. */
package io.netloom.model.slotted.tables;
