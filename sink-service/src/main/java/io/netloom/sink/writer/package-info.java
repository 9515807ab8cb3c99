/** Opens datasets, and turns each sealed shard's stretches of {@code steps} into a commit. */
package io.netloom.sink.writer;
