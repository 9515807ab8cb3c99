/** What is known of routers and episodes without simulating them. */
package io.netloom.model.catalogue;
