/**
 * ML-ready caches. Rows of a {@code source} become {@code feature}s, wait in {@code stage}, are fitted on by {@code
 * normalise}, and are written by a {@code kind} into a generation of the {@code store}. {@code build} runs these steps.
 */
package io.netloom.mlready;
