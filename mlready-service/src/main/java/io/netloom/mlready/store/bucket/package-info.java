/** Caches under an {@code mlready} prefix of a bucket, by conditional writes to a lease and to pointers. */
package io.netloom.mlready.store.bucket;
