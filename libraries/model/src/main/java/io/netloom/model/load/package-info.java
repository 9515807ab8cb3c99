/** How much the flows offer, when, and what that asks of each link. */
package io.netloom.model.load;
