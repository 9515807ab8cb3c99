/** The three layouts of a cache. Each says which columns a sample has, and writes a split's files from them. */
package io.netloom.mlready.kind;
