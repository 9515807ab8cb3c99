/** Where caches live, as outcomes: one builder at a time holds a lease, and publishes whole generations. */
package io.netloom.mlready.store;
