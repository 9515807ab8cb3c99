/** The slotted engine's catalogue of routers, and the one router that only it has. */
package io.netloom.model.slotted.routing;
