/** What a user's address stands for: a folder or a bucket, and the store that goes with it. */
package io.netloom.dataset.location;
