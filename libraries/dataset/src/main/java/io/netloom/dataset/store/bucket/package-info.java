/**
 * A dataset in a bucket, which cannot rename. A worker creates an object only if there is none, and replaces one only by its
 * ETag, which it reads before the state that it acts on. Only the repair of a damaged shard deletes a commit.
 */
package io.netloom.dataset.store.bucket;
