/** Who sends to whom, at what rate, and the packets that they offer in each step. */
package io.netloom.model.traffic;
