/** Features as a definition writes them, and their values for a batch of rows. */
package io.netloom.mlready.feature;
