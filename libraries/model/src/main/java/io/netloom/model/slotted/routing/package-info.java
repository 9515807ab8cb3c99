/** The five routers, and the preferred paths that follow from their choices. */
package io.netloom.model.slotted.routing;
