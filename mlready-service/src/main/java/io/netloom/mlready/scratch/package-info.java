/** A builder's local folders, in which samples wait and a generation is written before a store publishes it. */
package io.netloom.mlready.scratch;
