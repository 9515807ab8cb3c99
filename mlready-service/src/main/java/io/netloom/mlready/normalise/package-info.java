/** Statistics of the train split, and the shift and scale that each normaliser makes of them. */
package io.netloom.mlready.normalise;
