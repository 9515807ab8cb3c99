/** The events that coordinate a run: one type for each topic other than {@code steps}. */
package io.netloom.schemas.control;
