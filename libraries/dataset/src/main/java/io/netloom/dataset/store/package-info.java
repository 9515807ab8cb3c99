/** Where a dataset lives, as outcomes: a sweep claims it, and shards are committed, read and evicted. */
package io.netloom.dataset.store;
