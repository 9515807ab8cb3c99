/** Writes NumPy's {@code .npy} and {@code .npz} files as streams, with no time or pickle in them. */
package io.netloom.mlready.numpy;
