/**
 * A dataset in a folder. Any number of processes may work in one, and any may die or stall anywhere. {@code
 * StagingFolder} explains how.
 */
package io.netloom.dataset.store.folder;
