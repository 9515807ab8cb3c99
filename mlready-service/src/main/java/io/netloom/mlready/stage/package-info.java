/**
 * Samples on disk between decoding and normalising. A part is decoded once, into one run of raw samples for each of
 * its splits, and every later pass reads only the columns of the runs that it needs.
 */
package io.netloom.mlready.stage;
