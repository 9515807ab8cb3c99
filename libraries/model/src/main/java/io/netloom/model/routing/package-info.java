/** The routers that every engine has, and the preferred paths that follow from their choices. */
package io.netloom.model.routing;
