/** A dataset on disk. */
package io.netloom.dataset;
