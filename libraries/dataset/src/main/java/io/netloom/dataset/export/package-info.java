/** A dataset's tables by split, as Hugging Face's {@code datasets} loads them. */
package io.netloom.dataset.export;
