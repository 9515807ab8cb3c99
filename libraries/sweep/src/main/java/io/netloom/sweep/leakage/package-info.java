/** Finds graphs outside the training split that have the same shape as a graph inside it. */
package io.netloom.sweep.leakage;
