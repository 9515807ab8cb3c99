/** Where samples come from: parts, each with a hash of its content, that are read as batches of rows. */
package io.netloom.mlready.source;
