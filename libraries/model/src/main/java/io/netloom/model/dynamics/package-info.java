/** Failures and degradations, and the capacities that they leave in force. */
package io.netloom.model.dynamics;
