/** What can be said of an episode's traffic without drawing it. */
package io.netloom.model.packet.guess;
