/** Features as a definition writes them, and their values for a frame of rows. */
package io.netloom.mlready.feature;
